package org.ajimi.duplicates.cooking;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;

/** For each term, the recipes in which it is among the heaviest. It never changes. */
public final class CookingIndex {
  /** How many terms a recipe is listed under. */
  private static final int LISTED_TERMS = 40;

  static final int SHARE_BITS = 6;
  static final int FULL_SHARE = (1 << SHARE_BITS) - 1;

  private final List<int[]> profiles;
  private final TermWeights weights;

  /** The numbers of the indexed recipes. Their positions here are what the lists hold. */
  final int[] members;

  final float[] norms;

  /** A term's list lies from its start up to the next term's, in rising order of position. */
  final int[] starts = new int[TermEntry.TERMS + 1];

  /** Each a position, above the term's weight in that recipe's unit vector, which is never 0. */
  final int[] postings;

  /**
   * @param profiles by recipe number
   * @param members the recipes that can be found, in the order in which a search may be cut off
   */
  public CookingIndex(List<int[]> profiles, TermWeights weights, int[] members, Progress progress) {
    this.profiles = profiles;
    this.weights = weights;
    this.members = members;
    norms = new float[members.length];
    float[] least = new float[members.length];
    IntStream.range(0, members.length)
        .parallel()
        .forEach(
            position -> {
              norms[position] = weights.norm(profile(position));
              least[position] = leastListed(profile(position));
            });
    progress.advance(0);
    for (int position = 0; position < members.length; position++) {
      for (int entry : profile(position)) {
        starts[TermEntry.term(entry)] += weights.of(entry) >= least[position] ? 1 : 0;
      }
    }
    Arrays.parallelPrefix(starts, Math::addExact);
    postings = new int[starts[TermEntry.TERMS]];
    progress.advance(0);
    for (int position = members.length - 1; position >= 0; position--) {
      for (int entry : profile(position)) {
        float weight = weights.of(entry);
        if (weight >= least[position]) {
          int share = Math.max(1, Math.round(FULL_SHARE * weight / norms[position]));
          postings[--starts[TermEntry.term(entry)]] =
              Math.multiplyExact(position, 1 << SHARE_BITS) | share;
        }
      }
    }
  }

  private float leastListed(int[] profile) {
    if (profile.length <= LISTED_TERMS) {
      return 0;
    }
    float[] sorted = new float[profile.length];
    for (int at = 0; at < sorted.length; at++) {
      sorted[at] = weights.of(profile[at]);
    }
    Arrays.sort(sorted);
    return sorted[sorted.length - LISTED_TERMS];
  }

  public int size() {
    return members.length;
  }

  int[] profile(int position) {
    return profiles.get(members[position]);
  }

  TermWeights weights() {
    return weights;
  }
}
