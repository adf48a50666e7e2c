package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.dictionary.ingredients.parsing.ParsedIngredient;

/** Finds how much of its recipe's weight each food is. */
final class WeightShares {
  /** They would outweigh all else in a soup. */
  static final List<String> UNWEIGHED = FoodTerms.split("水,だし,スープ", "water,broth");

  /** A recipe is taken to weigh at least this many grams, since some lines may have no weight. */
  private static final double LEAST_GRAMS = 200;

  private final PickingSource source;
  private final IngredientBags bags;
  private final IngredientParser parser;
  private final Map<String, Integer> numbers;
  private final BitSet unweighed;

  /** Each group has the spellings of one food of the tree and the bags. */
  WeightShares(
      PickingSource source, List<List<String>> groups, FoodTree tree, IngredientBags bags) {
    this.source = source;
    this.bags = bags;
    parser = new IngredientParser(new IngredientVocabulary(source.dictionary()));
    numbers = IngredientIndex.numbers(groups);
    unweighed = tree.withKinds(UNWEIGHED);
  }

  /** A percentage for each of the bags' names; 0 where the line gives no weight. */
  int[] read(Progress progress) {
    progress.begin(say("Reading amounts", "分量を読み込み中"), bags.recipes());
    int[] percents = new int[bags.names.length];
    PrimitiveIterator.OfInt recipes = IntStream.range(0, bags.recipes()).iterator();
    source
        .corpus()
        .map(
            0,
            bags.recipes(),
            progress,
            this::items,
            items -> fill(percents, recipes.nextInt(), items));
    return percents;
  }

  private List<ParsedIngredient> items(StoredRecipe stored) {
    return stored.recipe().ingredients().stream().flatMap(it -> parser.parse(it).stream()).toList();
  }

  private void fill(int[] percents, int recipe, List<ParsedIngredient> items) {
    int[] foods = bags.of(recipe);
    double[] grams = new double[foods.length];
    for (ParsedIngredient item : items) {
      int at = Arrays.binarySearch(foods, numbers.getOrDefault(item.name(), FoodTree.NONE));
      if (at >= 0 && !unweighed.get(foods[at])) {
        grams[at] += item.grams().orElse(0);
      }
    }
    double whole = Math.max(LEAST_GRAMS, Arrays.stream(grams).sum());
    for (int at = 0; at < grams.length; at++) {
      percents[bags.starts[recipe] + at] = (int) Math.round(100 * grams[at] / whole);
    }
  }
}
