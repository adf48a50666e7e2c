package org.ajimi.duplicates.features;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ajimi.core.Ingredient;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.dictionary.ingredients.parsing.ParsedIngredient;

/**
 * A recipe's foods in the order listed, each once.
 *
 * @param grams of each food, summed over its lines; 0 where unknown
 */
record FoodList(List<Food> foods, double[] grams) {
  /** What a food with no amount is taken to weigh, by its role. */
  private static final double[] USUAL_GRAMS = {1, 3, 15};

  static FoodList of(
      List<Ingredient> lines, IngredientParser parser, Function<String, Food> known) {
    Map<Food, Double> sums = new LinkedHashMap<>();
    for (Ingredient line : lines) {
      for (ParsedIngredient parsed : parser.parse(line)) {
        sums.merge(
            known.apply(parsed.name()), WeightedIngredients.bulk(parsed).orElse(0), Double::sum);
      }
      if (sums.size() >= WeightedIngredients.MOST_LINES) {
        break;
      }
    }
    return new FoodList(
        List.copyOf(sums.keySet()), sums.values().stream().mapToDouble(it -> it).toArray());
  }

  int size() {
    return grams.length;
  }

  /** How many have grams. */
  int weighed() {
    int count = 0;
    for (double each : grams) {
      count += each > 0 ? 1 : 0;
    }
    return count;
  }

  /** How many are not salt, pepper, oil or water. */
  long telling() {
    return foods.stream().filter(food -> food.role() != Food.Role.BASIC).count();
  }

  Food.Role role(int at) {
    return foods.get(at).role();
  }

  /** The square root of its grams, so that seasoning still counts. Water counts as a spoonful. */
  double bulk(int at) {
    double weight = grams[at] > 0 ? grams[at] : USUAL_GRAMS[role(at).ordinal()];
    return Math.sqrt(role(at) == Food.Role.BASIC ? Math.min(weight, 15) : weight);
  }
}
