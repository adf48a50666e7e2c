package org.ajimi.duplicates.scan;

import static org.ajimi.core.Language.say;

import java.util.BitSet;
import org.ajimi.core.Progress;

/** Finds each recipe's most similar earlier recipe, exactly. */
public final class EarlierMatches {
  private EarlierMatches() {}

  /**
   * Of equally similar originals the earliest wins, and an original shares at least one gram.
   *
   * @param order every storage position, earliest recipe first
   * @param queries the storage positions to find an original for
   * @param minSimilarity inclusive, from 0 to 1
   */
  public static Matches find(
      GramSets sets, int[] order, BitSet queries, double minSimilarity, Progress progress) {
    var matches = new Matches(sets.size());
    progress.begin(say("Comparing recipes", "レシピを比較しています"), order.length);
    int[][] postings = new int[sets.distinctGrams()][1];
    for (int rank = 0; rank < order.length; rank++) {
      int recipe = order[rank];
      int[] shared = new int[rank + 1];
      for (int gram : sets.grams(recipe)) {
        int[] list = postings[gram];
        for (int i = 1; i <= list[0]; i++) {
          shared[list[i]]++;
        }
        if (++list[0] == list.length) {
          list = java.util.Arrays.copyOf(list, 2 * list.length);
          postings[gram] = list;
        }
        list[list[0]] = rank;
      }
      for (int other = 0; other < rank && queries.get(recipe); other++) {
        int union = sets.grams(recipe).length + sets.grams(order[other]).length - shared[other];
        double similarity = (double) shared[other] / union;
        if (similarity >= minSimilarity && similarity > matches.similarity(recipe)) {
          matches.set(recipe, order[other], shared[other], union);
        }
      }
      progress.advance(1);
    }
    return matches;
  }
}
