package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Task;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.ProgressStrip;
import org.ajimi.ui.widgets.Tabs;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;

/** The bar of tabs, with the training's progress, and the chosen tab under it. */
final class Desk {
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

  final Studio studio;
  private final Tabs tabs;
  private final ProgressStrip progress;
  private final Composite body;

  Desk(Composite parent, Studio studio) {
    this.studio = studio;
    Kit kit = studio.kit();
    Composite page = kit.page(parent);
    Composite bar = Kit.band(kit.row(page, 4), 40);
    tabs =
        new Tabs(bar, kit.theme(), TABS.stream().map(Tab::title).toList(), i -> turnTo(TABS.get(i)))
            .keyed();
    tabs.setLayoutData(new GridData(SWT.BEGINNING, SWT.CENTER, false, true));
    kit.spacer(bar);
    progress = new ProgressStrip(bar, kit);
    kit.button(bar, say("Device…", "デバイス…"), () -> HardwareFields.ask(studio));
    body = Kit.full(kit.sheet(page));
    tick();
    turnTo(studio.front.get());
  }

  private void tick() {
    if (!body.isDisposed()) {
      progress.show(studio.trainings.meter());
      body.getDisplay().timerExec(TICK_MILLIS, this::tick);
    }
  }

  /** Reads the runs afresh, and builds the tab on them. */
  void turnTo(Tab tab) {
    if (body.isDisposed()) {
      return;
    }
    studio.front.set(tab);
    tabs.mark(tab.ordinal());
    Kit.clear(body);
    Composite area = studio.kit().sheet(body);
    body.layout();
    studio
        .workspace
        .jobs()
        .run(
            area,
            say("Reading the runs", "学習を読み込み中"),
            p -> Standing.all(studio.runs),
            all -> fill(area, () -> build(area, all)),
            failure -> fill(area, () -> explain(area, failure)));
  }

  private static void fill(Composite area, Runnable filling) {
    Kit.refill(area, filling);
    if (area.isVisible() && area.getDisplay().getActiveShell() == area.getShell()) {
      area.setFocus();
    }
  }

  private void build(Composite area, List<Standing> all) {
    switch (studio.front.get()) {
      case RUNS -> new RunsTab(area, this, all);
      case COMPARE -> CompareTab.open(area, this, all);
      case PLAYGROUND -> Playground.open(area, this, all);
      case KITCHEN -> new Kitchen(area, this, all);
      case SWEEP -> SweepTab.open(area, this);
    }
    if (studio.front.get() != Tab.RUNS && studio.front.get() != Tab.SWEEP) {
      List<?> built = footing(all);
      new Watch(
          area,
          this,
          now -> {
            if (!footing(now).equals(built)) {
              turnTo(studio.front.get());
            }
          });
    }
  }

  /**
   * What a tab is built anew for: another finished run to compare, or a first model to write with.
   */
  private List<?> footing(List<Standing> all) {
    return studio.front.get() == Tab.COMPARE
        ? all.stream().filter(Standing::hasScores).map(Standing::run).toList()
        : Stream.of(Task.values()).filter(task -> !Standing.models(all, task).isEmpty()).toList();
  }

  private void explain(Composite area, Throwable failure) {
    new EmptyState(
            area,
            studio.kit(),
            say("The runs cannot be read", "学習を読み込めません"),
            Problem.describe(failure))
        .offer(say("Try again", "再試行"), () -> turnTo(studio.front.get()));
  }

  /** For a tab that has no run to work with. */
  void offerRun(Composite area, String heading, String explanation) {
    new EmptyState(area, studio.kit(), heading, explanation)
        .offer(say("New run…", "新しい学習…"), () -> RunDialog.open(this, Task.TITLES))
        .offer(say("Experiment…", "実験…"), () -> ExperimentDialog.open(this));
  }

  /** Shows a run that was just queued. */
  void queued(Run run, boolean train) {
    studio.chosen = run.name();
    studio.workspace.tell(run.origin().summary());
    if (train) {
      studio.trainings.start();
    }
    turnTo(Tab.RUNS);
  }
}
