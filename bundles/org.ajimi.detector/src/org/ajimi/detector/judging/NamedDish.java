package org.ajimi.detector.judging;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** What a recipe's title says is cooked. {@link DropGuard} makes and compares these. */
public final class NamedDish {
  /** The dictionary's dishes: several for a set menu, and none if it knows none. */
  final List<String> dishes;

  /** The title's plain words, without praise such as "easy". */
  final Set<String> words;

  /** Those of the words that are not part of the dishes' names. */
  final Set<String> modifiers;

  /** The plain words of the foods in the title. */
  private final List<String> foods;

  /** The word that the name ends in, which is the kind of dish; empty if there are no words. */
  final String head;

  final RecipeDetail detail;

  /** The sorted hash codes of the ingredients' plain words. */
  private final int[] ingredients;

  NamedDish(
      List<String> dishes,
      Set<String> words,
      Set<String> modifiers,
      List<String> foods,
      String head,
      RecipeDetail detail,
      List<String> ingredientWords) {
    this.dishes = List.copyOf(dishes);
    this.words = Set.copyOf(words);
    this.modifiers = Set.copyOf(modifiers);
    this.foods = foods.stream().filter(modifiers::contains).toList();
    this.head = head;
    this.detail = detail;
    ingredients = ingredientWords.stream().mapToInt(String::hashCode).sorted().distinct().toArray();
  }

  /** Equal for titles that differ only in spelling, decoration and praise. */
  public Object key() {
    return List.of(dishes, modifiers);
  }

  /** Whether the title names one of its ingredients that the other recipe has nowhere. */
  boolean namesFoodMissingFrom(NamedDish other) {
    return words.stream()
        .anyMatch(word -> lists(word) && !other.lists(word) && !other.words.contains(word));
  }

  /**
   * Whether each title has a food that the other lacks, and the ingredients do not show this one's.
   */
  boolean namesUnlistedFoodInPlaceOf(NamedDish other) {
    return foods.stream().anyMatch(food -> !other.words.contains(food) && !lists(food))
        && !words.containsAll(other.foods);
  }

  private boolean lists(String word) {
    return Arrays.binarySearch(ingredients, word.hashCode()) >= 0;
  }
}
