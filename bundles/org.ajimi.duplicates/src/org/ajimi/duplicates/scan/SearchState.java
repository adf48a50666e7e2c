package org.ajimi.duplicates.scan;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * One search's input and its matches so far. Recipes go by rank, their place in time from 0.
 *
 * @param fresh storage positions; a pair of two other recipes was compared by an earlier search
 */
record SearchState(
    GramSets sets,
    int[] order,
    BitSet queries,
    BitSet fresh,
    JaccardThreshold threshold,
    BestMatches matches) {
  static SearchState of(
      GramSets sets, int[] order, BitSet queries, double minSimilarity, PreviousMatches previous) {
    if (!(minSimilarity >= 0 && minSimilarity <= 1)) {
      throw new IllegalArgumentException("Not a similarity: " + minSimilarity);
    }
    int[] kept = order.clone();
    var matches = new BestMatches(kept, sets.size());
    var threshold = new JaccardThreshold(minSimilarity);
    BitSet fresh = previous.carryOver(kept, queries, threshold, matches);
    return new SearchState(sets, kept, queries, fresh, threshold, matches);
  }

  /** The same search for only these queries, each against every earlier recipe. */
  SearchState restrictedTo(BitSet rest) {
    return new SearchState(sets, order, rest, rest, threshold, matches);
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

  boolean isFresh(int rank) {
    return fresh.get(order[rank]);
  }

  /** The overlap at which a recipe of this size and rank would displace a query's best match. */
  long overlapToLead(int rank, int otherSize, int otherRank) {
    int size = grams(rank).length;
    long toLead = matches.overlapToLead(position(rank), size + otherSize, otherRank);
    return Math.max(toLead, threshold.overlap(size, otherSize));
  }

  /** In rising order. */
  int[] ranks(IntPredicate wanted) {
    int[] ranks = new int[order.length];
    int count = 0;
    for (int rank = 0; rank < order.length; rank++) {
      if (wanted.test(rank)) {
        ranks[count++] = rank;
      }
    }
    return Arrays.copyOf(ranks, count);
  }
}
