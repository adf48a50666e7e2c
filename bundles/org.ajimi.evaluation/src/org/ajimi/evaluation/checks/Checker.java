package org.ajimi.evaluation.checks;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.dictionary.dishes.Extractor;
import org.ajimi.project.Project;
import org.ajimi.text.Word;
import org.ajimi.text.Words;

/**
 * Runs the automatic checks, with a project's dish dictionary and its corpus's ingredient names.
 */
public final class Checker {
  private final Extractor dishes;
  private final Foods foods;

  Checker(Vocabulary dishNames, Foods foods) {
    dishes = new Extractor(dishNames, DishMethod.PHRASES);
    this.foods = foods;
  }

  public static Checker of(Project project) {
    return new Checker(
        new DictionaryFile(project, DictionaryKind.DISHES).read(), Foods.of(new Corpus(project)));
  }

  public String dictionaryVersion() {
    return dishes.vocabulary().version();
  }

  public Extractor dishes() {
    return dishes;
  }

  /** The ingredients that a text names. */
  public List<String> ingredientsIn(String text) {
    return foods.named(text, Words.of(text));
  }

  /** Those that the recipe lacks. A synonym in the ingredient dictionary counts as present. */
  public List<String> absentIngredients(String text, Recipe recipe) {
    return foods.absent(text, Words.of(text), "", recipe);
  }

  /** Whether the corpus lists this as an ingredient, and more often than a slip would. */
  public boolean isIngredient(String name) {
    return foods.isListed(name);
  }

  /** Whether the corpus lists an ingredient in this normalised spelling. It is a mere look-up. */
  public boolean isIngredientSpelling(String name) {
    return foods.isSpelling(name);
  }

  /** The recipe has its real title, which says what its dish is. */
  public Map<TitleCheck, CheckResult> check(String title, Recipe recipe) {
    List<Word> words = Words.of(title);
    Optional<Extractor.Match> dish = dishes.match(title);
    Map<TitleCheck, CheckResult> results = new EnumMap<>(TitleCheck.class);
    results.put(
        TitleCheck.DISH,
        dishes
            .match(recipe.title())
            .map(real -> dish(title, dish, real, recipe))
            .orElse(CheckResult.UNDECIDED));
    results.put(
        TitleCheck.INGREDIENTS,
        recipe.ingredients().isEmpty()
            ? CheckResult.UNDECIDED
            : CheckResult.failingOn(
                foods.absent(title, words, dish.map(Extractor.Match::name).orElse(""), recipe)));
    results.put(TitleCheck.REPETITION, Wording.repetition(words));
    results.put(TitleCheck.SYMBOLS, Wording.symbols(title));
    return results;
  }

  /**
   * A narrower or broader name passes, as ポテトサラダ does for サラダ, and so does any that the real title
   * has.
   */
  private static CheckResult dish(
      String title, Optional<Extractor.Match> found, Extractor.Match real, Recipe recipe) {
    if (found.isEmpty()) {
      boolean named = title.contains(real.name());
      return CheckResult.of(named, named ? real.dish() : "? ≠ " + real.dish());
    }
    String dish = found.get().dish();
    boolean same =
        dish.endsWith(real.dish())
            || real.dish().endsWith(dish)
            || recipe.title().contains(found.get().name());
    return CheckResult.of(same, same ? dish : dish + " ≠ " + real.dish());
  }
}
