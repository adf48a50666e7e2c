package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import jakarta.annotation.PreDestroy;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.worker.Device;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.picking.PickingSweep;
import org.ajimi.project.Project;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.UserSettings;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;

/**
 * The Models perspective's state for one project. It lasts until the project or the window is
 * closed.
 */
final class ModelsState {
  final Workspace workspace;
  final Project project;
  final TrainingRuns runs;
  final TrainingQueueRunner queueRunner;

  String chosen = "";
  Set<String> compared = Set.of();
  Optional<PickingSweep> sweep = Optional.empty();

  /**
   * The Kitchen view's ingredients that the user has kept or dropped against the picker's verdict.
   */
  final Map<String, Boolean> overruled = new HashMap<>();

  private final Map<String, String> typed = new HashMap<>();
  private final Map<String, TextGenerator> generators = new HashMap<>();

  @Inject
  ModelsState(Workspace workspace, Project project) {
    this.workspace = workspace;
    this.project = project;
    runs = new TrainingRuns(project, workspace.services());
    queueRunner = new TrainingQueueRunner(workspace, runs);
  }

  @PreDestroy
  void close() {
    queueRunner.stop();
    closeGenerators();
  }

  /** Shows a run that was just queued. */
  void queued(TrainingRun run, boolean train) {
    chosen = run.name();
    workspace.showStatus(run.summary());
    if (train) {
      queueRunner.start();
    }
    show(ModelsPart.RUNS);
  }

  /** Brings a view to the front, with the runs as they now are. */
  void show(String view) {
    workspace.announce(Topics.RUNS);
    workspace.showView(view);
  }

  /** Gets in the background what a dialog needs, and then opens it. */
  <T> void load(Supplier<T> needs, Consumer<T> open) {
    workspace.jobs().run(workspace.shell(), say("Loading", "読み込み中"), progress -> needs.get(), open);
  }

  WidgetFactory widgets() {
    return workspace.widgets();
  }

  /** What the user last asked to compute on. */
  Hardware hardware() {
    UserSettings settings = workspace.settings();
    return new Hardware(
        settings
            .get("device")
            .filter(it -> it.matches("CPU|CUDA"))
            .map(Device::valueOf)
            .orElse(Device.AUTO),
        settings
            .get("threads")
            .filter(it -> it.matches("\\d{1,3}"))
            .map(Integer::valueOf)
            .orElse(0));
  }

  void use(Hardware hardware) {
    if (!hardware.equals(hardware())) {
      workspace.settings().set("device", hardware.device().name());
      workspace.settings().set("threads", String.valueOf(hardware.threads()));
      closeGenerators();
    }
  }

  /**
   * A generator keeps one model loaded, and the Kitchen view uses two in turn, so each task has its
   * own.
   */
  TextGenerator generator(String task) {
    return generators.computeIfAbsent(task, it -> new TextGenerator(project, hardware()));
  }

  private void closeGenerators() {
    List<TextGenerator> closing = List.copyOf(generators.values());
    workspace.jobs().runToEnd(() -> closing.forEach(TextGenerator::close));
    generators.clear();
  }

  /** Gives a field back what was last typed under this key, and keeps what is typed next. */
  Text remember(String key, Text field) {
    field.setText(typed.getOrDefault(key, ""));
    field.setSelection(field.getCharCount());
    field.addListener(SWT.Modify, event -> typed.put(key, field.getText()));
    return field;
  }
}
