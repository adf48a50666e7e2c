package org.ajimi.duplicates.scan;

import java.util.BitSet;

/** One search's question and its answers so far. Recipes go by rank, their place in time from 0. */
record Scan(GramSets sets, int[] order, BitSet queries, Threshold threshold, Matches matches) {
  static Scan of(GramSets sets, int[] order, BitSet queries, double minSimilarity) {
    if (!(minSimilarity >= 0 && minSimilarity <= 1)) {
      throw new IllegalArgumentException("Not a similarity: " + minSimilarity);
    }
    int[] kept = order.clone();
    return new Scan(
        sets, kept, queries, new Threshold(minSimilarity), new Matches(kept, sets.size()));
  }

  int recipes() {
    return order.length;
  }

  int position(int rank) {
    return order[rank];
  }

  int[] grams(int rank) {
    return sets.grams(order[rank]);
  }

  boolean isQuery(int rank) {
    return queries.get(order[rank]);
  }
}
