package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.picking.IngredientPicker;
import org.ajimi.picking.PickResult;
import org.ajimi.picking.PickRule;
import org.ajimi.picking.SweepMethod;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.TypedInput;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * Proposes dishes for the typed ingredients, or picks those that go together, and generates steps.
 */
final class KitchenPanel {
  private static final int PAUSE_MILLIS = 150;
  private static final int NEAREST = 10;

  /** The entries of "Pick by". */
  private static final int BY_PROPOSAL = 0;

  private static final int BY_NEAREST = 2;

  private record PickOutcome(
      List<NamedCount> completions, PickResult result, List<KitchenRecipes.Row> rows) {}

  private final ModelsState modelsState;
  private final PickerCache pickerCache;
  private final IngredientBox box;
  private final Combo rule;
  private final Text k;
  private final PickVerdictList verdicts;
  private final KitchenRecipes recipes;
  private final LatestOnlyJob picking;
  private final Runnable pickAgain = this::pick;
  private Optional<PickResult> shown = Optional.empty();

  /**
   * The generation that the user asked for. It waits for whichever picking is the next to finish.
   */
  private Optional<Runnable> pendingGeneration = Optional.empty();

  KitchenPanel(PartSite site, ModelsState modelsState, List<RunSnapshot> all) {
    this.modelsState = modelsState;
    pickerCache = new PickerCache(modelsState.project);
    WidgetFactory widgets = modelsState.widgets();
    SashForm split = widgets.split(site.body(), SWT.HORIZONTAL);
    Composite left = widgets.card(split, say("What is in your kitchen?", "手元にある材料は？"));
    box = new IngredientBox(left, modelsState);
    verdicts = new PickVerdictList(left, modelsState, box::correct);
    Composite how = WidgetFactory.wide(widgets.row(left, 4));
    widgets.text(how, say("Pick by", "選び方"));
    rule =
        WidgetFactory.wide(
            widgets.choice(
                how,
                List.of(
                    say("The chosen dish", "選んだ料理"),
                    SweepMethod.LEARNT.label(),
                    SweepMethod.NEAREST.label()),
                i -> pickAgain.run()));
    widgets.text(how, "K");
    k = widgets.field(how, "25", 40);
    recipes = new KitchenRecipes(split, widgets, proposal -> showVerdicts());
    var generationPanel =
        new RecipeGenerationPanel(
            site, widgets.card(split, say("Your recipe", "できあがったレシピ")), all, pickerCache);
    widgets.restoreWeights(split, "kitchen columns", 28, 45, 27);
    picking = new LatestOnlyJob(modelsState.workspace.jobs(), split);
    Runnable generate =
        () -> {
          pendingGeneration =
              Optional.of(() -> generationPanel.generate(ingredients(), recipes.titles()));
          pick();
        };
    generationPanel.onStart(generate);
    site.onCommand(Commands.WRITE, split, () -> true, generate);
    Stream.of(box.text, k)
        .forEach(
            field ->
                field.addListener(
                    SWT.Modify, event -> event.display.timerExec(PAUSE_MILLIS, pickAgain)));
    explain(say("Reading the corpus's ingredients…", "コーパスの材料を読み込み中…"));
    modelsState
        .workspace
        .jobs()
        .run(
            split,
            say("Reading the ingredients", "材料を読み込み中"),
            pickerCache::picker,
            picker -> pickAgain.run(),
            this::fail);
  }

  private void runPendingGeneration() {
    Optional<Runnable> waiting = pendingGeneration;
    pendingGeneration = Optional.empty();
    waiting.ifPresent(Runnable::run);
  }

  private void pick() {
    if (box.text.isDisposed()) {
      return;
    }
    box.text.getDisplay().timerExec(-1, pickAgain);
    k.setEnabled(rule.getSelectionIndex() == BY_NEAREST);
    String list = box.text.getText();
    picking.cancel();
    if (list.isBlank()) {
      explain(
          say(
              "Ajimi ticks what the chosen dish uses. You can overrule it.",
              "選んだ料理に使う材料に印を付けます。印は自由に付け外しできます。"));
      runPendingGeneration();
      return;
    }
    try {
      PickRule by = rule();
      boolean proposing = isProposing();
      picking.run(
          say("Picking", "材料を選んでいます"),
          progress -> pickOutcome(list, by, proposing),
          outcome -> {
            show(outcome);
            runPendingGeneration();
          },
          this::fail);
    } catch (Problem e) {
      fail(e);
    }
  }

  private PickRule rule() {
    if (rule.getSelectionIndex() != BY_NEAREST) {
      return PickRule.DEFAULT;
    }
    return k.getText().isBlank()
        ? PickRule.PUBLISHED
        : new PickRule.Nearest(TypedInput.count("K", k.getText()));
  }

  /** The next key cancels this job, which must not throw away an index that is being rebuilt. */
  private PickOutcome pickOutcome(String list, PickRule by, boolean proposing) {
    IngredientPicker picker = pickerCache.picker(Progress.NONE);
    PickResult picked =
        picker.pick(list, by, proposing ? 0 : NEAREST, proposing ? IngredientPicker.PROPOSALS : 0);
    String last = IngredientBox.lastWord(list);
    return new PickOutcome(
        last.isBlank() ? List.of() : picker.complete(last, IngredientBox.COMPLETIONS),
        picked,
        KitchenRecipes.rows(picked, new Corpus(modelsState.project)));
  }

  private boolean isProposing() {
    return rule.getSelectionIndex() == BY_PROPOSAL;
  }

  private void show(PickOutcome outcome) {
    shown = Optional.of(outcome.result);
    box.offer(outcome.completions);
    recipes.show(
        outcome.rows,
        isProposing(),
        say("No dish of the corpus uses these ingredients.", "これらの材料を使う料理はコーパスにありません。"));
    showVerdicts();
  }

  private void showVerdicts() {
    shown.ifPresent(
        result ->
            verdicts.show(recipes.chosen().map(result::verdictsFor).orElse(result.verdicts())));
  }

  /** The ticked ones, and all else that the chosen dish needs. */
  private List<String> ingredients() {
    Stream<String> others =
        recipes.chosen().stream()
            .flatMap(it -> Stream.concat(it.missing().stream(), it.staples().stream()));
    return Stream.concat(verdicts.kept().stream(), others).toList();
  }

  private void fail(Throwable failure) {
    pendingGeneration = Optional.empty();
    explain(Problem.describe(failure));
  }

  private void explain(String why) {
    shown = Optional.empty();
    box.offer(List.of());
    verdicts.explain(why);
    recipes.show(
        List.of(),
        isProposing(),
        say("Real recipes with your ingredients appear here.", "手元の材料で作れる実際のレシピを表示します。"));
  }
}
