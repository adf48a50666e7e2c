package org.ajimi.duplicates.cooking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.ajimi.project.CacheFile;

/** Finds the recipes of an index that are most like a profile. One thread may use it. */
public final class CookingSearch {
  /** A recipe's number, and its {@link CookingSimilarity#overall} similarity. */
  public record Match(int recipe, double similarity) {}

  private static final int BUDGET = Integer.getInteger("budget", 40_000);
  private static final int COMPARED = Integer.getInteger("compared", 40);

  private final CookingIndex index;
  private final float[] sums;
  private final int[] touched = new int[BUDGET];

  public CookingSearch(CookingIndex index) {
    this.index = index;
    sums = new float[index.size()];
  }

  /**
   * The most similar first.
   *
   * @param limit how many of the index's recipes, from its first, are searched
   */
  public List<Match> find(int[] profile, int limit, int most, double floor) {
    TermWeights weights = index.weights();
    long[] terms = new long[profile.length];
    Arrays.setAll(
        terms, at -> CacheFile.joined(Float.floatToIntBits(weights.of(profile[at])), profile[at]));
    Arrays.sort(terms);
    int count = 0;
    int left = BUDGET;
    for (int i = terms.length - 1; i >= 0; i--) {
      int term = TermEntry.term((int) terms[i]);
      float weight = weights.of((int) terms[i]);
      int from = index.starts[term];
      int to = Arrays.binarySearch(index.positions, from, index.starts[term + 1], limit);
      to = Math.min(to < 0 ? ~to : to, from + left);
      left -= to - from;
      for (int at = from; at < to; at++) {
        int position = index.positions[at];
        if (sums[position] == 0) {
          touched[count++] = position;
        }
        sums[position] += weight * (index.shares[at] & 0xFF);
      }
    }
    long[] ranked = new long[count];
    for (int i = 0; i < count; i++) {
      ranked[i] = CacheFile.joined(Float.floatToIntBits(sums[touched[i]]), ~touched[i]);
      sums[touched[i]] = 0;
    }
    Arrays.sort(ranked);
    List<Match> found = new ArrayList<>();
    for (int i = count - 1; i >= Math.max(0, count - COMPARED); i--) {
      int position = ~(int) ranked[i];
      double similarity =
          new CookingSimilarity(profile, index.profile(position), weights).overall();
      if (similarity >= floor) {
        found.add(new Match(index.members[position], similarity));
      }
    }
    found.sort(Comparator.comparingDouble(Match::similarity).reversed());
    return found.subList(0, Math.min(most, found.size()));
  }
}
