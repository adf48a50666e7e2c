package org.ajimi.duplicates.cooking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ajimi.project.CacheFile;

/**
 * Finds the recipes of an index that are most like a profile, with a limited effort. It adds up the
 * lists of the profile's terms, the most telling first, and compares in full the recipes with the
 * highest sums. One thread may use it.
 */
public final class CookingSearch {
  /** A recipe's number, and its {@link CookingSimilarity#overall} similarity. */
  public record Match(int recipe, double similarity) {}

  /**
   * @param postings how many entries of the lists are read
   * @param compared how many recipes are compared in full
   */
  public record Effort(int postings, int compared) {
    private static final int POSTINGS_PER_COMPARISON = 400;
    private static final int FEWEST_COMPARISONS = 250;
    private static final int MOST_COMPARISONS = 4_000;

    /** So many take about five seconds, which is worth spending on any corpus. */
    private static final int COMPARISONS_IN_ALL = 15_000_000;

    /** The fewer the searches, the more thorough each can be. */
    public static Effort forEachOf(int searches) {
      int share = COMPARISONS_IN_ALL / Math.max(1, searches);
      int compared = Math.max(FEWEST_COMPARISONS, Math.min(MOST_COMPARISONS, share));
      return new Effort(POSTINGS_PER_COMPARISON * compared, compared);
    }
  }

  /** The sum of a cosine of 1, which leaves room for rounding up. */
  private static final int FULL_SUM = 110;

  private final CookingIndex index;
  private final Effort effort;
  private final HighestSums sums;
  private final int[][] others;
  private final float[] norms;

  public CookingSearch(CookingIndex index, Effort effort) {
    this.index = index;
    this.effort = effort;
    sums = new HighestSums(index.size(), effort.compared);
    others = new int[effort.compared][];
    norms = new float[effort.compared];
  }

  /**
   * The most similar first, and of equals the first in the index.
   *
   * @param limit how many of the index's recipes, from its first, are searched
   * @param floor the least similarity, inclusive
   */
  public List<Match> find(int[] profile, int limit, int most, double floor) {
    int searched = Math.min(limit, index.size());
    addUpLists(profile, searched);
    int[] chosen = sums.take(searched);
    int count = chosen.length;
    var similarity = new CookingSimilarity(profile, index.weights());
    List<Match> best = new ArrayList<>(most + 1);
    // Fetched in a loop of their own, so that the waits for memory overlap.
    for (int i = 0; i < count; i++) {
      others[i] = index.profile(chosen[i]);
      norms[i] = others[i].length == 0 ? 0 : index.norms[chosen[i]];
    }
    double wanted = floor;
    for (int i = 0; i < count; i++) {
      int position = chosen[i];
      double value = similarity.overall(others[i], norms[i], wanted);
      if (value >= wanted) {
        int rank = best.size();
        while (rank > 0 && best.get(rank - 1).similarity < value) {
          rank--;
        }
        best.add(rank, new Match(index.members[position], value));
        if (best.size() > most) {
          best.remove(most);
          wanted = best.get(most - 1).similarity;
        }
      }
    }
    return best;
  }

  private void addUpLists(int[] profile, int limit) {
    TermWeights weights = index.weights();
    float norm = weights.norm(profile);
    int left = effort.postings;
    for (long ranked : mostTellingFirst(profile)) {
      int entry = (int) ranked;
      int from = index.starts[TermEntry.term(entry)];
      int end = Math.min(index.starts[TermEntry.term(entry) + 1], from + left);
      int to = ~Arrays.binarySearch(index.postings, from, end, limit << CookingIndex.SHARE_BITS);
      left -= to - from;
      addUp(from, to, Math.round(FULL_SUM * weights.of(entry) / norm));
    }
  }

  /** Each product is rounded up, so that any shared term counts. */
  private void addUp(int from, int to, int share) {
    int[] postings = index.postings;
    for (int at = from; at < to; at++) {
      int product = share * (postings[at] & CookingIndex.FULL_SHARE);
      sums.add(postings[at] >> CookingIndex.SHARE_BITS, 1 + (product >> CookingIndex.SHARE_BITS));
    }
  }

  /** The entries, each below the bits of its list's length for each unit of its weight. */
  private long[] mostTellingFirst(int[] profile) {
    long[] ranked = new long[profile.length];
    for (int at = 0; at < ranked.length; at++) {
      int term = TermEntry.term(profile[at]);
      float weight = index.weights().of(profile[at]);
      float cost = (index.starts[term + 1] - index.starts[term]) / (weight * weight);
      ranked[at] = CacheFile.joined(Float.floatToIntBits(cost), profile[at]);
    }
    Arrays.sort(ranked);
    return ranked;
  }
}
