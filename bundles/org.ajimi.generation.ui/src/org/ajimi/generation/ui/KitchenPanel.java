package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.picking.IngredientPicker;
import org.ajimi.picking.PickResult;
import org.ajimi.picking.PickRule;
import org.ajimi.picking.PickVerdict;
import org.ajimi.picking.SweepMethod;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.TypedInput;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * Picks those of the typed ingredients that go together, lists the nearest recipes and generates
 * steps.
 */
final class KitchenPanel {
  private static final int PAUSE_MILLIS = 150;
  private static final int NEAREST = 10;

  private record Nearby(PickResult.NearRecipe near, Recipe recipe) {}

  private record PickOutcome(
      List<NamedCount> completions, List<PickVerdict> verdicts, List<Nearby> nearest) {}

  private final ModelsState modelsState;
  private final PickerCache pickerCache;
  private final IngredientBox box;
  private final Combo rule;
  private final Text k;
  private final PickVerdictList verdicts;
  private final RowTable<Nearby> nearest;
  private final PageView page;
  private final LatestOnlyJob picking;
  private final Runnable pickAgain = this::pick;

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
                List.of(SweepMethod.LEARNT.label(), SweepMethod.NEAREST.label()),
                i -> pickAgain.run()));
    widgets.text(how, "K");
    k = widgets.field(how, "25", 40);
    var generationPanel =
        new RecipeGenerationPanel(
            site, widgets.card(split, say("Your recipe", "できあがったレシピ")), all, pickerCache);
    SashForm right = widgets.split(split, SWT.VERTICAL);
    nearest =
        WidgetFactory.full(
            new RowTable<>(
                widgets.card(right, say("Nearest recipes", "近いレシピ")), widgets, columns()));
    page = WidgetFactory.full(new PageView(widgets.card(right, ""), widgets.theme()));
    widgets.restoreWeights(right, "kitchen right", 38, 62);
    widgets.restoreWeights(split, "kitchen", 32, 34, 34);
    nearest.onSelect(
        row -> {
          page.show(RecipePage.of(row.recipe));
          RecipeSelection.set(nearest, RecipeSelection.ofIds(row.recipe.id()));
        });
    nearest.addListener(
        SWT.KeyDown,
        event -> {
          if (Character.isSpaceChar(event.character)) {
            page.scroll((event.stateMask & SWT.SHIFT) == 0 ? 0.85 : -0.85);
          }
        });
    picking = new LatestOnlyJob(modelsState.workspace.jobs(), split);
    Runnable generate =
        () -> {
          pendingGeneration =
              Optional.of(() -> generationPanel.generate(verdicts.kept(), nearestTitles()));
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
    k.setEnabled(rule.getSelectionIndex() == 1);
    String list = box.text.getText();
    picking.cancel();
    if (list.isBlank()) {
      explain(
          say(
              "Ajimi ticks the ingredients that go together, and says why. You can overrule it.",
              "相性のよい材料に印を付け、その理由を示します。印は自由に付け外しできます。"));
      runPendingGeneration();
      return;
    }
    try {
      PickRule by = rule();
      picking.run(
          say("Picking", "材料を選んでいます"),
          progress -> pickOutcome(list, by),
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
    if (rule.getSelectionIndex() == 0) {
      return PickRule.DEFAULT;
    }
    return k.getText().isBlank()
        ? PickRule.PUBLISHED
        : new PickRule.Nearest(TypedInput.count("K", k.getText()));
  }

  /** The next key cancels this job, which must not throw away an index that is being rebuilt. */
  private PickOutcome pickOutcome(String list, PickRule by) {
    IngredientPicker picker = pickerCache.picker(Progress.NONE);
    PickResult picked = picker.pick(list, by, NEAREST);
    List<Recipe> recipes = picked.recipes(new Corpus(modelsState.project));
    String last = IngredientBox.lastWord(list);
    return new PickOutcome(
        last.isBlank() ? List.of() : picker.complete(last, IngredientBox.COMPLETIONS),
        picked.verdicts(),
        IntStream.range(0, recipes.size())
            .mapToObj(i -> new Nearby(picked.nearest().get(i), recipes.get(i)))
            .toList());
  }

  private void show(PickOutcome outcome) {
    box.offer(outcome.completions);
    verdicts.show(outcome.verdicts);
    list(outcome.nearest);
  }

  private void fail(Throwable failure) {
    pendingGeneration = Optional.empty();
    explain(Problem.describe(failure));
  }

  private void explain(String why) {
    box.offer(List.of());
    verdicts.explain(why);
    list(List.of());
  }

  private void list(List<Nearby> rows) {
    nearest.show(
        TableRows.of(rows),
        say("Real recipes with your ingredients appear here.", "手元の材料に近い実際のレシピを表示します。"));
    page.show(RecipePage.BLANK);
    nearest.select(0);
  }

  private List<String> nearestTitles() {
    return IntStream.range(0, nearest.size())
        .mapToObj(i -> nearest.row(i).orElseThrow().recipe.title())
        .toList();
  }

  private static List<TableColumnSpec<Nearby>> columns() {
    return List.of(
        TableColumnSpec.text(say("Title", "タイトル"), 48, row -> row.recipe.title()),
        TableColumnSpec.number(
            say("Cosine", "類似度"), 16, row -> String.format(Locale.ROOT, "%.2f", row.near.cosine())),
        TableColumnSpec.text(
            say("Also needs", "足りない材料"),
            36,
            row -> String.join(say(", ", "、"), row.near.missing())));
  }
}
