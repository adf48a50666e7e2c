package org.ajimi.generation.tasks;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.evaluation.checks.AnalysedTitle;
import org.ajimi.evaluation.checks.DishCheck;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.checks.IngredientCheck;
import org.ajimi.evaluation.checks.RepetitionCheck;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.Morpheme;
import org.ajimi.text.MorphologicalAnalyser;
import org.ajimi.text.TextFolding;

/**
 * Holds a title to its recipe: it names the dish, no other dish, no ingredient that the recipe
 * lacks, and no word twice. Beginnings are screened by look-ups, and whole titles by the automatic
 * checks.
 */
final class TitleGuard implements DecodingGuard {
  private static final int LONGEST_NAME = 10;

  private static final Pattern KATAKANA =
      Pattern.compile("[" + CharacterClasses.KATAKANA + "ー]{2,}");

  private static final List<TitleCheck> CHECKS =
      List.of(new DishCheck(), new IngredientCheck(), new RepetitionCheck());

  private final FoodNameFinder foodNames;
  private final DictionarySnapshot dishes;
  private final TitleReranker reranker;
  private final Recipe recipe;
  private final String dish;

  /** The dish as given, and then the other ways to write it. */
  private final List<String> spellings;

  /** A word from here may begin 卵なし or パンに合う, so only the whole title can tell. */
  private final String recipeText;

  /** Its stretches of katakana, and the words within them. */
  private final Set<String> runs = new HashSet<>();

  /**
   * @param dish empty to leave the dish free
   */
  TitleGuard(Prompt prompt, String dish, FoodNameFinder foodNames, TitleReranker reranker) {
    this.reranker = reranker;
    this.foodNames = foodNames;
    this.dish = TextFolding.normalize(dish);
    dishes = foodNames.dishes().snapshot();
    spellings =
        Stream.concat(
                Stream.of(dish),
                dish.isEmpty() ? Stream.<String>empty() : dishes.group(dish).stream())
            .map(TextFolding::normalize)
            .distinct()
            .toList();
    // Without a list, the summary is all that is known of the ingredients.
    List<String> known =
        new ArrayList<>(
            prompt.ingredients().isEmpty() ? List.of(prompt.summary()) : prompt.ingredients());
    known.add(dish);

    recipe = new Prompt("", dish, known, "", "").asRecipe(dish);
    recipeText = TextFolding.normalize(prompt.summary() + "。" + String.join("。", known));
    for (MatchResult run : KATAKANA.matcher(recipeText).results().toList()) {
      runs.add(run.group());
      runs.addAll(MorphologicalAnalyser.surfaces(run.group()));
    }
  }

  @Override
  public boolean allows(String beginning, int added) {
    for (int end = beginning.length(); end > beginning.length() - added; end--) {
      for (int start = Math.max(0, end - LONGEST_NAME); start < end; start++) {
        String name = beginning.substring(start, end);
        if (isForeign(name, beginning)
            || isRepeated(name, beginning.indexOf(name) + name.length() <= start)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isRepeated(String name, boolean again) {
    return again
        && name.length() > 1
        && !dish.contains(name)
        && foodNames.isIngredientSpelling(name);
  }

  /** Katakana that neither kuromoji, the recipe nor the project knows, such as カルマト. */
  private boolean isMadeUp(Morpheme word) {
    return word.reading().isEmpty()
        && KATAKANA.matcher(word.surface()).matches()
        && !isCompound(word.surface());
  }

  /** Whether the letters are one or more known words in a row. */
  private boolean isCompound(String letters) {
    return letters.isEmpty()
        || IntStream.rangeClosed(2, letters.length())
            .anyMatch(
                end -> isKnown(letters.substring(0, end)) && isCompound(letters.substring(end)));
  }

  private boolean isKnown(String word) {
    return runs.contains(word) || dishes.contains(word) || foodNames.isIngredientSpelling(word);
  }

  private boolean isForeign(String name, String beginning) {
    if (foodNames.isIngredientSpelling(name)) {
      return !recipeText.contains(name)
          && foodNames.absentIngredients(beginning, recipe).contains(name);
    }
    return !dish.isEmpty()
        && dishes.contains(name)
        && name.length() > 2
        && !recipeText.contains(name)
        && spellings.stream().noneMatch(own -> own.contains(name) || name.contains(own))
        && foodNames
            .dishes()
            .match(beginning)
            .filter(found -> found.name().equals(name))
            .isPresent();
  }

  @Override
  public String required(String beginning) {
    String text = TextFolding.normalize(beginning);
    if (spellings.stream().anyMatch(text::contains)) {
      return "";
    }
    int begun = dish.length();
    while (!text.endsWith(dish.substring(0, begun))) {
      begun--;
    }
    return dish.substring(begun);
  }

  @Override
  public List<String> ranked(List<String> titles) {
    return reranker.ranked(titles);
  }

  @Override
  public boolean accepts(String title) {
    if (MorphologicalAnalyser.of(title).stream().anyMatch(this::isMadeUp)) {
      return false;
    }
    AnalysedTitle analysed = foodNames.analyse(title, recipe);
    return CHECKS.stream().allMatch(check -> check.check(analysed).passed().orElse(true));
  }
}
