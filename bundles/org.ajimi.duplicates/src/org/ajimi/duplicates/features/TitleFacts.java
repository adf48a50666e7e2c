package org.ajimi.duplicates.features;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.text.TextFolding;

/**
 * What a recipe's title says is cooked. The main dish of a set menu is the first that it names.
 *
 * @param letters for each dish named, the 2-grams of its {@link PlainWords}
 * @param words those of the main dish's name
 * @param allWords those of the whole title, brackets included
 * @param lineage the main dish in the dictionary and what it is a kind of; empty if it is unknown
 * @param foodWords those of the recipe's ingredients
 */
record TitleFacts(
    List<Set<String>> letters,
    Set<String> words,
    Set<String> allWords,
    List<String> lineage,
    Set<String> foodWords) {
  static TitleFacts of(String title, FoodList foods, PlainWords plain, DishExtractor dishes) {
    List<List<String>> names = TitleDishes.of(title, plain).names();
    List<String> lineage = new ArrayList<>();
    dishes
        .dish(TextFolding.normalize(title).split("&", -1)[0])
        .ifPresent(
            dish -> {
              lineage.add(dish);
              lineage.addAll(dishes.snapshot().hierarchy().ancestors(dish));
            });
    Set<String> foodWords = new HashSet<>();
    foods.foods().forEach(food -> foodWords.addAll(food.words()));
    return new TitleFacts(
        names.stream().map(TitleFacts::bigrams).toList(),
        names.isEmpty() ? Set.of() : new HashSet<>(names.get(0)),
        new HashSet<>(plain.of(title)),
        lineage,
        foodWords);
  }

  private static Set<String> bigrams(List<String> words) {
    String joined = "^" + String.join("", words) + "$";
    Set<String> grams = new HashSet<>();
    for (int end = 2; end <= joined.length(); end++) {
      grams.add(joined.substring(end - 2, end));
    }
    return grams;
  }

  /** Of the main dishes' names. */
  OptionalDouble nameSimilarity(TitleFacts other) {
    return letters.isEmpty() || other.letters.isEmpty()
        ? OptionalDouble.empty()
        : WeightedOverlap.of(letters.get(0), other.letters.get(0)).jaccard();
  }

  boolean isSetMenu() {
    return letters.size() > 1;
  }

  /** The highest similarity of any two of the dishes' names, main or side. */
  double bestNameSimilarity(TitleFacts other) {
    double best = 0;
    for (Set<String> mine : letters) {
      for (Set<String> theirs : other.letters) {
        best = Math.max(best, WeightedOverlap.of(mine, theirs).jaccard().orElse(0));
      }
    }
    return best;
  }

  /** The share of these words that the other's title or ingredients have. */
  double shareFoundIn(TitleFacts other) {
    return (double) words.stream().filter(other::has).count() / words.size();
  }

  /** How many of these words name an ingredient of this recipe, and not of the other. */
  long foodsMissingFrom(TitleFacts other) {
    return words.stream().filter(word -> foodWords.contains(word) && !other.has(word)).count();
  }

  private boolean has(String word) {
    return words.contains(word) || foodWords.contains(word);
  }

  /** Dice's coefficient of the lineages. */
  double kinship(TitleFacts other) {
    long common = lineage.stream().filter(other.lineage::contains).count();
    return 2.0 * common / Math.max(1, lineage.size() + other.lineage.size());
  }

  boolean isOfAnotherKind(TitleFacts other) {
    return !lineage.isEmpty()
        && !other.lineage.isEmpty()
        && Collections.disjoint(lineage, other.lineage);
  }
}
