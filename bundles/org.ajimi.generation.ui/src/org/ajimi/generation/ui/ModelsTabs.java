package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.InstructionsTask;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.ProgressStrip;
import org.ajimi.ui.widgets.TabBar;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;

/** The bar of tabs, with the training's progress, and the chosen tab under it. */
final class ModelsTabs {
  /** The perspective's tabs. */
  enum Tab {
    RUNS,
    COMPARE,
    PLAYGROUND,
    KITCHEN,
    SWEEP;

    String title() {
      return switch (this) {
        case RUNS -> say("Runs", "学習");
        case COMPARE -> say("Compare", "比較");
        case PLAYGROUND -> say("Playground", "お試し");
        case KITCHEN -> say("Kitchen", "キッチン");
        case SWEEP -> say("Picking sweep", "材料選びの評価");
      };
    }
  }

  private static final List<Tab> TABS = List.of(Tab.values());
  private static final int TICK_MILLIS = 500;

  final ModelsState modelsState;
  private final TabBar tabs;
  private final ProgressStrip progress;
  private final Composite body;

  ModelsTabs(Composite parent, ModelsState modelsState) {
    this.modelsState = modelsState;
    WidgetFactory widgets = modelsState.widgets();
    Composite page = widgets.page(parent);
    Composite bar = WidgetFactory.fixedHeight(widgets.row(page, 4), 40);
    tabs =
        new TabBar(
                bar,
                widgets.theme(),
                TABS.stream().map(Tab::title).toList(),
                i -> selectTab(TABS.get(i)))
            .withShortcuts();
    tabs.setLayoutData(new GridData(SWT.BEGINNING, SWT.CENTER, false, true));
    widgets.spacer(bar);
    progress = new ProgressStrip(bar, widgets);
    widgets.button(bar, say("Device…", "デバイス…"), () -> HardwareFields.ask(modelsState));
    body = WidgetFactory.full(widgets.container(page));
    tick();
    selectTab(modelsState.selectedTab.get());
  }

  private void tick() {
    if (!body.isDisposed()) {
      progress.show(modelsState.queueRunner.meter());
      body.getDisplay().timerExec(TICK_MILLIS, this::tick);
    }
  }

  /** Reads the runs afresh, and builds the tab on them. */
  void selectTab(Tab tab) {
    if (body.isDisposed()) {
      return;
    }
    modelsState.selectedTab.set(tab);
    tabs.mark(tab.ordinal());
    WidgetFactory.clear(body);
    Composite area = modelsState.widgets().container(body);
    body.layout();
    modelsState
        .workspace
        .jobs()
        .run(
            area,
            say("Reading the runs", "学習を読み込み中"),
            p -> RunSnapshot.all(modelsState.runs),
            all -> fill(area, () -> build(area, all)),
            failure -> fill(area, () -> explain(area, failure)));
  }

  private static void fill(Composite area, Runnable filling) {
    WidgetFactory.refill(area, filling);
    if (area.isVisible() && area.getDisplay().getActiveShell() == area.getShell()) {
      area.setFocus();
    }
  }

  private void build(Composite area, List<RunSnapshot> all) {
    switch (modelsState.selectedTab.get()) {
      case RUNS -> new RunsTab(area, this, all);
      case COMPARE -> CompareTab.open(area, this, all);
      case PLAYGROUND -> PlaygroundTab.open(area, this, all);
      case KITCHEN -> new KitchenTab(area, this, all);
      case SWEEP -> SweepTab.open(area, this);
    }
    if (modelsState.selectedTab.get() != Tab.RUNS && modelsState.selectedTab.get() != Tab.SWEEP) {
      List<?> built = rebuildKey(all);
      new RunPoller(
          area,
          this,
          now -> {
            if (!rebuildKey(now).equals(built)) {
              selectTab(modelsState.selectedTab.get());
            }
          });
    }
  }

  /**
   * What a tab is built anew for: another finished run to compare, or a first model to write with.
   */
  private List<?> rebuildKey(List<RunSnapshot> all) {
    return modelsState.selectedTab.get() == Tab.COMPARE
        ? all.stream().filter(RunSnapshot::hasScores).map(RunSnapshot::run).toList()
        : Stream.of(TitlesTask.KEY, InstructionsTask.KEY)
            .filter(task -> !RunSnapshot.models(all, task).isEmpty())
            .toList();
  }

  private void explain(Composite area, Throwable failure) {
    new EmptyState(
            area,
            modelsState.widgets(),
            say("The runs cannot be read", "学習を読み込めません"),
            Problem.describe(failure))
        .addButton(say("Try again", "再試行"), () -> selectTab(modelsState.selectedTab.get()));
  }

  /** For a tab that has no run to work with. */
  void offerRun(Composite area, String heading, String explanation) {
    new EmptyState(area, modelsState.widgets(), heading, explanation)
        .addButton(say("New run…", "新しい学習…"), () -> RunDialog.open(this, TitlesTask.KEY))
        .addButton(say("Experiment…", "実験…"), () -> ExperimentDialog.open(this));
  }

  /** Shows a run that was just queued. */
  void queued(TrainingRun run, boolean train) {
    modelsState.chosen = run.name();
    modelsState.workspace.showStatus(run.summary());
    if (train) {
      modelsState.queueRunner.start();
    }
    selectTab(Tab.RUNS);
  }
}
