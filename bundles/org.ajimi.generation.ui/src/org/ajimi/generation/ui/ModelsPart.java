package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.generation.tasks.InstructionsTask;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.ui.CorpusPart;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Topics;
import org.ajimi.ui.widgets.ProgressStrip;
import org.eclipse.swt.widgets.Control;

/** A view of the Models perspective, with the training's progress in its toolbar. */
public abstract class ModelsPart extends CorpusPart {
  static final String RUNS = "org.ajimi.view.runs";
  static final String PLAYGROUND = "org.ajimi.view.playground";
  static final String KITCHEN = "org.ajimi.view.kitchen";

  private static final int TICK_MILLIS = 500;

  abstract void build(PartSite site, ModelsState modelsState, List<RunSnapshot> all);

  @Override
  protected final boolean showsWithoutRecipes(PartSite site) {
    return !new TrainingRuns(site.project(), site.workspace().services()).all().isEmpty();
  }

  @Override
  protected final void build(PartSite site, Corpus corpus, CorpusVersion version) {
    ModelsState modelsState = site.workspace().shared(ModelsState.class);
    site.reloadWhenChosen();
    site.reloadOn(Topics.RUNS);
    tick(site.body(), new ProgressStrip(site.toolbarSlot(), site.widgets()), modelsState);
    site.button(say("Device…", "デバイス…"), () -> HardwareFields.ask(modelsState));
    site.load(
        say("Reading the runs", "学習を読み込み中"),
        progress -> RunSnapshot.all(modelsState.runs),
        all -> build(site, modelsState, all));
  }

  private static void tick(Control owner, ProgressStrip progress, ModelsState modelsState) {
    if (!owner.isDisposed()) {
      progress.show(modelsState.queueRunner.meter());
      owner.getDisplay().timerExec(TICK_MILLIS, () -> tick(owner, progress, modelsState));
    }
  }

  /** Reloads the view when what it was built on changes, such as at a first model to write with. */
  static void reloadOnChange(
      PartSite site, List<RunSnapshot> all, Function<List<RunSnapshot>, List<?>> basis) {
    List<?> built = basis.apply(all);
    new RunPoller(
        site,
        now -> {
          if (!basis.apply(now).equals(built)) {
            site.reload();
          }
        });
  }

  /** The tasks that have a model to write with. */
  static List<String> writableTasks(List<RunSnapshot> all) {
    return Stream.of(TitlesTask.KEY, InstructionsTask.KEY)
        .filter(task -> !RunSnapshot.models(all, task).isEmpty())
        .toList();
  }

  /** For a view that has no run to work with. */
  static void offerRun(PartSite site, String heading, String explanation) {
    ModelsState modelsState = site.workspace().shared(ModelsState.class);
    site.emptyState(heading, explanation)
        .addButton(say("New run…", "新しい学習…"), () -> RunDialog.open(modelsState, TitlesTask.KEY))
        .addButton(say("Experiment…", "実験…"), () -> ExperimentDialog.open(modelsState));
  }
}
