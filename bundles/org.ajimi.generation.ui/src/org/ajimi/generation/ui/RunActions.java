package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.ajimi.generation.runs.RunState;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.InstructionsTask;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The buttons under the list of runs. Each is enabled where the chosen run's state allows it. */
final class RunActions {
  /** The tasks that have a view of their own. */
  private static final Map<String, String> TRIED_IN =
      Map.of(TitlesTask.KEY, ModelsPart.PLAYGROUND, InstructionsTask.KEY, ModelsPart.KITCHEN);

  private final ModelsState modelsState;
  private final Runnable changed;
  private final Composite bar;
  private final Map<Button, Predicate<RunSnapshot>> rules = new HashMap<>();
  private Optional<RunSnapshot> chosen = Optional.empty();

  RunActions(Composite parent, ModelsState modelsState, Runnable changed) {

    this.changed = changed;
    this.modelsState = modelsState;
    WidgetFactory widgets = modelsState.widgets();
    bar = WidgetFactory.wide(widgets.row(parent, 11));
    add(say("Train", "学習する"), it -> it.is(RunState.QUEUED) && !training(), this::train);
    add(say("Resume", "再開"), it -> it.is(RunState.STOPPED) || it.is(RunState.FAILED), this::train);
    add(say("Stop", "停止"), it -> training(), run -> modelsState.queueRunner.stop());
    add(
        say("Hold", "保留"),
        it -> it.is(RunState.QUEUED),
        run -> change(() -> modelsState.runs.dequeue(run), () -> {}));
    add(say("Delete…", "削除…"), it -> !it.is(RunState.RUNNING), this::confirm);
    widgets.spacer(bar);
    add(
        say("Try it", "試す"),
        it -> it.hasModel() && TRIED_IN.containsKey(it.run().taskKey()),
        run -> modelsState.show(TRIED_IN.get(run.taskKey())));
    add(
        say("Write for a file…", "ファイルから生成…"),
        RunSnapshot::hasModel,
        run -> WritingDialog.open(modelsState, run));
    add(
        say("Blind study…", "ブラインド調査…"),
        RunSnapshot::hasModel,
        run -> StudyDialog.open(modelsState, List.of(run)));
    widgets.button(
        bar, say("New run…", "新しい学習…"), () -> RunDialog.open(modelsState, TitlesTask.KEY));
    widgets.button(bar, say("Experiment…", "実験…"), () -> ExperimentDialog.open(modelsState));
  }

  private boolean training() {
    return modelsState.queueRunner.meter().filter(meter -> !meter.isCancelled()).isPresent();
  }

  private void add(String label, Predicate<RunSnapshot> allowed, Consumer<TrainingRun> action) {
    rules.put(
        modelsState
            .widgets()
            .button(bar, label, () -> chosen.map(RunSnapshot::run).ifPresent(action)),
        allowed);
  }

  void offer(RunSnapshot snapshot) {
    chosen = Optional.of(snapshot);
    rules.forEach((button, allowed) -> button.setEnabled(allowed.test(snapshot)));
  }

  void delete() {
    chosen.map(RunSnapshot::run).ifPresent(this::confirm);
  }

  private void train(TrainingRun run) {
    Hardware hardware = modelsState.hardware();
    change(() -> modelsState.runs.queue(run, hardware.resolved()), modelsState.queueRunner::start);
  }

  private void change(Runnable work, Runnable then) {
    modelsState
        .workspace
        .jobs()
        .run(
            modelsState.workspace.shell(),
            say("Saving", "保存中"),
            progress -> {
              work.run();
              return then;
            },
            next -> {
              next.run();
              changed.run();
            });
  }

  private void confirm(TrainingRun run) {
    TaskDialog.<String>open(
        modelsState.workspace,
        say("Delete %s", "%s を削除", run.name()),
        say("Delete", "削除"),
        fields -> {
          fields.note(
              say(
                  "Its model, curves and record will be deleted. This cannot be undone.",
                  "モデル、学習曲線、記録を削除します。この操作は取り消せません。"));
          return () -> progress -> modelsState.runs.delete(run).summary();
        },
        message -> {
          modelsState.workspace.showStatus(message);
          changed.run();
        });
  }
}
