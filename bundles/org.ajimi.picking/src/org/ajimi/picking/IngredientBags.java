package org.ajimi.picking;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The recipes as bags of numbered names, and the inverted index over them. The index gives each
 * recipe a slot, by size and then by number, so that a run of slots shares one norm.
 */
final class IngredientBags {
  /** As in the paper, a name that only one recipe lists is left out. */
  static final int LEAST_SEEN = 2;

  /** A name in more than one of this many recipes gets a bitmap beside its postings. */
  private static final int DENSE = 128;

  private static final long[] NO_BITMAP = {};

  /** Every recipe's names, end to end, and where each recipe's begin. */
  final int[] names;

  final int[] starts;

  /** Where the slots of each size begin, and then where they end. Empty recipes have no slot. */
  final int[] firstSlots;

  private final int[] recipes;
  private final int[][] postings;
  private final long[][] bitmaps;
  private final double[] rarity;

  /** Takes the arrays over. No recipe may have a name twice. */
  IngredientBags(int[] names, int[] starts, int vocabulary) {
    this.names = names;
    this.starts = starts;
    firstSlots = new int[IntStream.range(0, recipes()).map(this::size).max().orElse(0) + 2];
    for (int recipe = 0; recipe < recipes(); recipe++) {
      firstSlots[size(recipe) + 1] += Integer.signum(size(recipe));
    }
    Arrays.parallelPrefix(firstSlots, Integer::sum);
    recipes = new int[firstSlots[firstSlots.length - 1]];
    int[] next = firstSlots.clone();
    for (int recipe = 0; recipe < recipes(); recipe++) {
      if (size(recipe) > 0) {
        recipes[next[size(recipe)]++] = recipe;
      }
    }
    postings = inverted(vocabulary);
    bitmaps = Arrays.stream(postings).map(this::bitmapOf).toArray(long[][]::new);
    double all = recipes.length + 2;
    rarity = Arrays.stream(postings).mapToDouble(p -> Math.log(all / (p.length + 1))).toArray();
  }

  /** Bags from lists that may still hold names seen once. */
  static IngredientBags cleaned(int recipes, IntFunction<int[]> lists, int vocabulary) {
    return of(recipes, lists, vocabulary, LEAST_SEEN);
  }

  /** Bags of the names that at least so many of the lists hold. */
  static IngredientBags of(int recipes, IntFunction<int[]> lists, int vocabulary, int leastSeen) {
    int[] counts = new int[vocabulary];
    for (int recipe = 0; recipe < recipes; recipe++) {
      for (int name : lists.apply(recipe)) {
        counts[name]++;
      }
    }
    int[] names = new int[Arrays.stream(counts).filter(count -> count >= leastSeen).sum()];
    int[] starts = new int[recipes + 1];
    int length = 0;
    for (int recipe = 0; recipe < recipes; recipe++) {
      for (int name : lists.apply(recipe)) {
        if (counts[name] >= leastSeen) {
          names[length++] = name;
        }
      }
      starts[recipe + 1] = length;
    }
    return new IngredientBags(names, starts, vocabulary);
  }

  /** Recipes and names keep their numbers. */
  IngredientBags without(BitSet removed) {
    return cleaned(
        recipes(), recipe -> removed.get(recipe) ? new int[0] : of(recipe), vocabulary());
  }

  private int[][] inverted(int vocabulary) {
    int[] counts = new int[vocabulary];
    for (int name : names) {
      counts[name]++;
    }
    int[][] slots = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    for (int slot = recipes.length - 1; slot >= 0; slot--) {
      for (int at = starts[recipes[slot]]; at < starts[recipes[slot] + 1]; at++) {
        slots[names[at]][--counts[names[at]]] = slot;
      }
    }
    return slots;
  }

  private long[] bitmapOf(int[] slots) {
    if (slots.length <= recipes.length / DENSE) {
      return NO_BITMAP;
    }
    long[] bitmap = new long[words()];
    for (int slot : slots) {
      bitmap[slot / Long.SIZE] |= 1L << slot;
    }
    return bitmap;
  }

  /** How many recipe numbers there are, those of empty recipes included. */
  int recipes() {
    return starts.length - 1;
  }

  int slots() {
    return recipes.length;
  }

  /** The length of a bitmap of slots. */
  int words() {
    return (recipes.length + Long.SIZE - 1) / Long.SIZE;
  }

  int vocabulary() {
    return postings.length;
  }

  int[] of(int recipe) {
    return Arrays.copyOfRange(names, starts[recipe], starts[recipe + 1]);
  }

  int size(int recipe) {
    return starts[recipe + 1] - starts[recipe];
  }

  int recipeAt(int slot) {
    return recipes[slot];
  }

  /** How many recipes list the name. */
  int count(int name) {
    return postings[name].length;
  }

  /** The name's inverse document frequency, above 0. */
  double rarity(int name) {
    return rarity[name];
  }

  /** The slots of the recipes that list the name, ascending. */
  int[] postings(int name) {
    return postings[name];
  }

  /** The postings as bits; of length 0 if they are too few to be worth it. */
  long[] bitmap(int name) {
    return bitmaps[name];
  }
}
