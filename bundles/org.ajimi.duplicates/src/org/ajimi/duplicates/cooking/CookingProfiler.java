package org.ajimi.duplicates.cooking;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Memoizer;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.dictionary.ingredients.parsing.ParsedIngredient;
import org.ajimi.project.Project;

/**
 * Reduces a recipe to its profile: its canonical ingredients with their broader terms and grams,
 * its dish, and the plain words of its title and steps. Any thread may call.
 */
public final class CookingProfiler {
  /** To be raised whenever the profile of the same recipe would change, as caches depend on it. */
  private static final int RULES = 2;

  private final Function<String, List<String>> plainWords;
  private final IngredientVocabulary vocabulary;
  private final IngredientParser parser;
  private final DishExtractor dishes;
  private final String edition;

  private final Memoizer<String, int[]> phrases = new Memoizer<>(this::wordsOf);
  private final Memoizer<String, int[]> foods = new Memoizer<>(this::foodOf);
  private final Memoizer<String, int[]> kinds = new Memoizer<>(this::kindsOf);

  /**
   * @param plainWords gives the words of a text, each in one spelling
   * @param wordsEdition differs whenever they, or the ingredient dictionary, might
   */
  public CookingProfiler(
      Project project, Function<String, List<String>> plainWords, String wordsEdition) {
    this.plainWords = plainWords;
    vocabulary = IngredientVocabulary.of(project);
    parser = new IngredientParser(vocabulary);
    dishes = DishExtractor.of(project);
    edition = RULES + "-" + wordsEdition + "-" + dishes.snapshot().version();
  }

  /** Differs whenever the profile of the same recipe might. */
  public String edition() {
    return edition;
  }

  /** See {@link TermEntry}. */
  public int[] profile(Recipe recipe) {
    var profile = new ProfileBuilder();
    for (Ingredient line : recipe.ingredients()) {
      for (ParsedIngredient item : parser.parse(line)) {
        for (int term : foods.of(item.name())) {
          profile.add(term, TermEntry.INGREDIENT, item.grams().orElse(0));
        }
      }
    }
    addWords(recipe.title(), TermEntry.TITLE, profile);
    dishes.dish(recipe.title()).ifPresent(dish -> profile.addAll(kinds.of(dish), TermEntry.TITLE));
    recipe.steps().forEach(step -> addWords(step, TermEntry.STEP, profile));
    return profile.build();
  }

  private void addWords(String text, int place, ProfileBuilder profile) {
    ShortPhrases.forEach(text, phrase -> profile.addAll(phrases.of(phrase), place));
  }

  private int[] wordsOf(String phrase) {
    return plainWords.apply(phrase).stream().mapToInt(TermEntry::hash).toArray();
  }

  /** A name of one word is the same term as that word. */
  private int termOf(String name) {
    String words = String.join("", plainWords.apply(name));
    return TermEntry.hash(words.isEmpty() ? name : words);
  }

  /** A substitute shares the broader terms, and so matches in part. */
  private int[] foodOf(String name) {
    String canonical = vocabulary.canonical(name);
    return IntStream.concat(
            termsOf(canonical, vocabulary.ancestors(name)), IntStream.of(wordsOf(canonical)))
        .distinct()
        .toArray();
  }

  private int[] kindsOf(String dish) {
    return termsOf(dish, dishes.snapshot().hierarchy().ancestors(dish)).toArray();
  }

  private IntStream termsOf(String name, List<String> broader) {
    return Stream.concat(Stream.of(name), broader.stream()).mapToInt(this::termOf);
  }
}
