package org.ajimi.duplicates.features;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ajimi.corpus.StoredRecipe;

/**
 * Orders pairs so that those which share a recipe follow one another. What was worked out of a
 * recipe can then be kept until its last pair without filling the memory.
 */
final class PairBatches {
  private final List<RecipePair> pairs;

  /** By recipe: how many of its pairs are still to be read. */
  private final int[] uses;

  private final int[] order;

  PairBatches(List<RecipePair> pairs) {
    this.pairs = pairs;
    int recipes =
        1 + pairs.stream().mapToInt(p -> Math.max(p.recipe(), p.original())).max().orElse(0);
    uses = new int[recipes];
    order = depthFirst();
  }

  /** Each pair has two ends, numbered 2 * row and 2 * row + 1, chained by their recipe. */
  private int[] depthFirst() {
    int[] firstEnd = new int[uses.length];
    int[] nextEnd = new int[2 * pairs.size()];
    Arrays.fill(firstEnd, -1);
    for (int end = 0; end < nextEnd.length; end++) {
      uses[recipeAt(end)]++;
      nextEnd[end] = firstEnd[recipeAt(end)];
      firstEnd[recipeAt(end)] = end;
    }
    int[] rows = new int[pairs.size()];
    int count = 0;
    var taken = new BitSet();
    Deque<Integer> path = new ArrayDeque<>();
    for (RecipePair start : pairs) {
      path.push(start.original());
      while (!path.isEmpty()) {
        int recipe = path.pop();
        int end = firstEnd[recipe];
        if (end >= 0) {
          firstEnd[recipe] = nextEnd[end];
          path.push(recipe);
          if (!taken.get(end / 2)) {
            taken.set(end / 2);
            rows[count++] = end / 2;
            path.push(recipeAt(end ^ 1));
          }
        }
      }
    }
    return rows;
  }

  private int recipeAt(int end) {
    RecipePair pair = pairs.get(end / 2);
    return end % 2 == 0 ? pair.recipe() : pair.original();
  }

  /** A stretch of the order, as indexes of the pairs. */
  int[] rows(int from, int to) {
    return Arrays.copyOfRange(order, from, to);
  }

  PairBatch read(Function<int[], List<StoredRecipe>> reader, int[] rows) {
    int[] ends = Arrays.stream(rows).flatMap(row -> IntStream.of(2 * row, 2 * row + 1)).toArray();
    Set<Integer> finished = new HashSet<>();
    for (int end : ends) {
      if (--uses[recipeAt(end)] == 0) {
        finished.add(recipeAt(end));
      }
    }
    int[] numbers = Arrays.stream(ends).map(this::recipeAt).sorted().distinct().toArray();
    List<StoredRecipe> stored = reader.apply(numbers);
    Map<Integer, StoredRecipe> recipes = new HashMap<>();
    for (int i = 0; i < numbers.length; i++) {
      recipes.put(numbers[i], stored.get(i));
    }
    return new PairBatch(Arrays.stream(rows).mapToObj(pairs::get).toList(), recipes, finished);
  }
}
