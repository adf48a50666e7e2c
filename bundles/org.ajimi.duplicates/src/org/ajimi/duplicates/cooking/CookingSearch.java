package org.ajimi.duplicates.cooking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ajimi.project.CacheFile;

/**
 * Finds the recipes of an index that are most like a profile, with an effort that does not grow
 * with the index. It adds up the lists of the profile's terms, the most telling first, and compares
 * in full the recipes with the highest sums. One thread may use it.
 */
public final class CookingSearch {
  /** A recipe's number, and its {@link CookingSimilarity#overall} similarity. */
  public record Match(int recipe, double similarity) {}

  /**
   * @param postings how many entries of the lists are read
   * @param compared how many recipes are compared in full
   */
  public record Effort(int postings, int compared) {
    private static final int POSTINGS_PER_COMPARISON = 100;
    private static final int FEWEST_COMPARISONS = 300;
    private static final int MOST_COMPARISONS = 8_000;

    /** So many take about ten seconds, which is worth spending on any corpus. */
    private static final int COMPARISONS_IN_ALL = 30_000_000;

    /** The fewer the searches, the more thorough each can be. */
    public static Effort forEachOf(int searches) {
      int share = COMPARISONS_IN_ALL / Math.max(1, searches);
      int compared = Math.max(FEWEST_COMPARISONS, Math.min(MOST_COMPARISONS, share));
      return new Effort(POSTINGS_PER_COMPARISON * compared, compared);
    }
  }

  /** The sums are ranked by their top bits. */
  private static final int LEVEL_SHIFT = 6;

  private final CookingIndex index;
  private final Effort effort;
  private final char[] sums;
  private final int[] touched;
  private final char[] levels;
  private final int[][] others;
  private final float[] norms;

  public CookingSearch(CookingIndex index, Effort effort) {
    this.index = index;
    this.effort = effort;
    sums = new char[index.size()];
    touched = new int[effort.postings + 1];
    levels = new char[touched.length];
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
    int count = keepHighest(addUpLists(profile, limit));
    Arrays.sort(touched, 0, count);
    var similarity = new CookingSimilarity(profile, index.weights());
    List<Match> best = new ArrayList<>(most + 1);
    // Fetched in a loop of their own, so that the waits for memory overlap.
    for (int i = 0; i < count; i++) {
      others[i] = index.profile(touched[i]);
      norms[i] = others[i].length == 0 ? 0 : index.norms[touched[i]];
    }
    double wanted = floor;
    for (int i = 0; i < count; i++) {
      int position = touched[i];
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

  /** Returns how many recipes it touched. */
  private int addUpLists(int[] profile, int limit) {
    TermWeights weights = index.weights();
    float norm = weights.norm(profile);
    int count = 0;
    int left = effort.postings;
    for (long ranked : mostTellingFirst(profile)) {
      int entry = (int) ranked;
      int share = CookingIndex.share(weights.of(entry), norm);
      int from = index.starts[TermEntry.term(entry)];
      int end = Math.min(index.starts[TermEntry.term(entry) + 1], from + left);
      int to = Arrays.binarySearch(index.positions, from, end, limit);
      to = to < 0 ? ~to : to;
      left -= to - from;
      count = addUp(from, to, share, count);
    }
    return count;
  }

  private int addUp(int from, int to, int share, int touchedBefore) {
    int[] positions = index.positions;
    byte[] shares = index.shares;
    int count = touchedBefore;
    for (int at = from; at < to; at++) {
      int position = positions[at];
      int sum = sums[position];
      touched[count] = position;
      count += sum - 1 >>> 31; // One if the sum was 0, without a branch.
      sums[position] = (char) Math.min(Character.MAX_VALUE, sum + share * shares[at]);
    }
    return count;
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

  /** Moves the recipes with the highest sums to the front, counts them, and clears the sums. */
  private int keepHighest(int count) {
    int[] atLevel = new int[(Character.MAX_VALUE >> LEVEL_SHIFT) + 1];
    for (int i = 0; i < count; i++) {
      levels[i] = (char) (sums[touched[i]] >> LEVEL_SHIFT);
      sums[touched[i]] = 0;
      atLevel[levels[i]]++;
    }
    int least = atLevel.length - 1;
    int room = effort.compared;
    while (least > 0 && atLevel[least] < room) {
      room -= atLevel[least--];
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
      if (levels[i] > least || levels[i] == least && room-- > 0) {
        touched[kept++] = touched[i];
      }
    }
    return kept;
  }
}
