package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.core.Ingredient;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.RecipeText;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.search.SearchHits;
import org.ajimi.text.diff.IngredientAlignment;
import org.ajimi.text.diff.MarkedText;
import org.ajimi.text.diff.StepAlignment;
import org.ajimi.ui.widgets.Theme.Face;
import org.eclipse.swt.graphics.ImageData;

/**
 * What a {@link PageView} draws: bands across one recipe or two. Making one decodes photos and
 * compares texts, so do it away from the UI thread.
 */
public final class RecipePage {
  /** One recipe's part of a band. */
  record Cell(Optional<ImageData> photo, List<PageParagraph> lines) {
    static Cell of(List<PageParagraph> lines) {
      return new Cell(Optional.empty(), lines);
    }
  }

  /** Cells that start at the same height, under a rule if they start a section. */
  record Band(boolean startsSection, List<Cell> cells) {}

  public static final RecipePage BLANK = new RecipePage(List.of(), List.of());

  private final List<Band> bands;
  private final List<Recipe> recipes;

  private RecipePage(List<Band> bands, List<Recipe> recipes) {
    this.bands = bands;
    this.recipes = recipes;
  }

  List<Band> bands() {
    return bands;
  }

  /** The titles that are drawn, from left to right. */
  public String titles() {
    return bands.stream()
        .limit(1)
        .flatMap(band -> band.cells.stream())
        .flatMap(cell -> cell.lines.stream())
        .filter(line -> line.face() == Face.TITLE)
        .map(line -> line.text().text().strip())
        .collect(Collectors.joining(" / "));
  }

  /** All the text of a column, for a screen reader. */
  String spoken(int column) {
    return bands.stream()
        .filter(band -> column < band.cells.size())
        .flatMap(band -> band.cells.get(column).lines.stream())
        .map(line -> line.spoken(recipes.size() > 1))
        .collect(Collectors.joining("\n"));
  }

  /** From left to right. */
  public List<Recipe> recipes() {
    return recipes;
  }

  /** A recipe of the corpus, with its author and date. */
  public static RecipePage of(Corpus corpus, StoredRecipe stored) {
    return of(corpus, List.of(stored));
  }

  /** None, one or two of the corpus. The first is on the left unless it is certainly the later. */
  public static RecipePage of(Corpus corpus, List<StoredRecipe> recipes) {
    return of(corpus, recipes, SearchHits.NONE);
  }

  /** Likewise, with a search's hits marked if there is just one recipe. */
  static RecipePage of(Corpus corpus, List<StoredRecipe> recipes, SearchHits hits) {
    if (recipes.isEmpty()) {
      return BLANK;
    }
    if (recipes.size() == 1) {
      RecipeColumn recipeColumn = RecipeColumn.of(corpus, recipes.get(0), "");
      return single(recipeColumn, recipeColumn.recipe().title(), hits);
    }
    Optional<PostingTime> first = recipes.get(0).recipe().posted();
    Optional<PostingTime> second = recipes.get(1).recipe().posted();
    return PostingTime.inCertainOrder(second, first)
        ? of(corpus, recipes.get(1), recipes.get(0), true)
        : of(corpus, recipes.get(0), recipes.get(1), PostingTime.inCertainOrder(first, second));
  }

  /** Says why there is no recipe to show. */
  static RecipePage note(String text) {
    return new RecipePage(
        List.of(new Band(false, List.of(Cell.of(List.of(PageParagraph.muted(Face.BODY, text)))))),
        List.of());
  }

  /** A recipe that is not stored yet. */
  public static RecipePage of(Recipe recipe) {
    return single(
        new RecipeColumn(recipe, Optional.empty(), "", RecipeText.byline(recipe), ""),
        recipe.title(),
        SearchHits.NONE);
  }

  /** Two recipes of the corpus, with their authors and dates. */
  public static RecipePage of(
      Corpus corpus, StoredRecipe original, StoredRecipe later, boolean orderKnown) {
    return pair(
        RecipeColumn.of(corpus, original, role(true, orderKnown)),
        RecipeColumn.of(corpus, later, role(false, orderKnown)));
  }

  /** Two recipes of the corpus in the order given, each under its caption. */
  public static RecipePage captioned(
      Corpus corpus, List<StoredRecipe> both, String left, String right) {
    return pair(
        RecipeColumn.of(corpus, both.get(0), left), RecipeColumn.of(corpus, both.get(1), right));
  }

  /** A campaign's copy of a recipe, under a small caption and a title. Either may be empty. */
  public static RecipePage of(RecipeSnapshot recipe, String caption, String title) {
    return single(RecipeColumn.of(recipe, caption), title, SearchHits.NONE);
  }

  /** A campaign's copies of two recipes. */
  public static RecipePage of(RecipeSnapshot original, RecipeSnapshot later, boolean orderKnown) {
    return pair(
        RecipeColumn.of(original, role(true, orderKnown)),
        RecipeColumn.of(later, role(false, orderKnown)));
  }

  /** This page, and below it the recipe's ingredients. */
  RecipePage withIngredients(Recipe recipe) {
    List<Band> more = new ArrayList<>(bands);
    addIngredients(more, recipe, SearchHits.NONE);
    return new RecipePage(more, recipes);
  }

  /** What stands beside {@link #stepsOf}. */
  static RecipePage ingredientsOf(Recipe recipe) {
    Cell lines = Cell.of(recipe.ingredients().stream().map(PageParagraph::bulleted).toList());
    return new RecipePage(
        List.of(
            new Band(false, List.of(head(RecipeField.INGREDIENTS.label()))),
            new Band(true, List.of(lines))),
        List.of(recipe));
  }

  private static Cell head(String text) {
    return Cell.of(List.of(PageParagraph.of(Face.TITLE, MarkedText.plain(text))));
  }

  /** The steps under judgement, or two sets of them side by side. */
  static RecipePage stepsOf(Item item) {
    List<Recipe> sets =
        item.rival().isEmpty()
            ? List.of(headed(RecipeField.STEPS.label(), item.text()))
            : List.of(headed("A", item.text()), headed("B", item.rival()));
    List<Cell> heads = new ArrayList<>();
    List<Cell> steps = new ArrayList<>();
    for (Recipe set : sets) {
      heads.add(head(set.title()));
      steps.add(Cell.of(set.summary().lines().map(PageParagraph::written).toList()));
    }
    return new RecipePage(List.of(new Band(false, heads), new Band(true, steps)), sets);
  }

  /** A column's text, in the shape in which it is copied and read aloud. */
  private static Recipe headed(String heading, String text) {
    String shown = text.isEmpty() ? say("(empty)", "（空）") : text;
    return Recipe.ofText("", heading, shown);
  }

  private static String role(boolean first, boolean orderKnown) {
    if (!orderKnown) {
      return say("Order unknown", "投稿順は不明");
    }
    return first ? say("Earlier", "先の投稿") : say("Later", "後の投稿");
  }

  private static RecipePage single(RecipeColumn recipeColumn, String title, SearchHits hits) {
    Recipe recipe = recipeColumn.recipe();
    List<Band> bands =
        new ArrayList<>(List.of(new Band(false, List.of(recipeColumn.head(title, hits)))));

    List<List<Cell>> steps = new ArrayList<>();
    recipe
        .steps()
        .forEach(
            step ->
                steps.add(
                    List.of(steps(steps.size(), List.of(hits.mark(RecipeField.STEPS, step))))));
    addIngredients(bands, recipe, hits);
    addSection(bands, RecipeField.STEPS, steps);
    return new RecipePage(bands, List.of(recipe));
  }

  private static void addIngredients(List<Band> bands, Recipe recipe, SearchHits hits) {
    List<List<Cell>> rows = new ArrayList<>();
    for (Ingredient line : recipe.ingredients()) {
      PageParagraph shown =
          PageParagraph.ingredient(
              hits.mark(RecipeField.INGREDIENTS, line.name()), MarkedText.plain(line.amount()));
      rows.add(List.of(Cell.of(List.of(shown))));
    }
    addSection(bands, RecipeField.INGREDIENTS, rows);
  }

  private static RecipePage pair(RecipeColumn left, RecipeColumn right) {
    Recipe before = left.recipe();
    Recipe after = right.recipe();
    List<Band> bands = new ArrayList<>();
    bands.add(
        new Band(
            false,
            List.of(
                left.head(before.title(), SearchHits.NONE),
                right.head(after.title(), SearchHits.NONE))));
    addSection(
        bands,
        RecipeField.INGREDIENTS,
        IngredientAlignment.of(before.ingredients(), after.ingredients()).stream()
            .map(row -> List.of(ingredient(row.left()), ingredient(row.right())))
            .toList());
    addSection(
        bands,
        RecipeField.STEPS,
        StepAlignment.of(before.steps(), after.steps()).stream()
            .map(
                row ->
                    List.of(
                        steps(row.leftIndex(), row.left()), steps(row.rightIndex(), row.right())))
            .toList());
    return new RecipePage(bands, List.of(before, after));
  }

  private static void addSection(List<Band> bands, RecipeField field, List<List<Cell>> rows) {
    if (!rows.isEmpty()) {
      Cell heading = Cell.of(List.of(PageParagraph.muted(Face.STRONG, field.label())));
      bands.add(new Band(true, Collections.nCopies(rows.get(0).size(), heading)));
      rows.forEach(cells -> bands.add(new Band(false, cells)));
    }
  }

  private static Cell ingredient(Optional<IngredientAlignment.Line> line) {
    return Cell.of(
        line.map(one -> PageParagraph.ingredient(one.name(), one.amount())).stream().toList());
  }

  private static Cell steps(int first, List<MarkedText> steps) {
    return Cell.of(
        IntStream.range(0, steps.size())
            .mapToObj(i -> PageParagraph.step(first + i, steps.get(i)))
            .toList());
  }
}
