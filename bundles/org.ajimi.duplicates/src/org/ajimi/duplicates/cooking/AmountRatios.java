package org.ajimi.duplicates.cooking;

import java.util.OptionalDouble;

/** The ratios between two recipes' amounts. In a halved recipe they are all the same. */
final class AmountRatios {
  /** Fewer agree by chance too often. */
  private static final int FEWEST = 3;

  /** How far a ratio lies from the scale, in doublings, when it half agrees. */
  private static final double TOLERANCE = 0.45;

  private static final float[] AGREEMENT = new float[2 * TermEntry.MOST_AMOUNT];

  static {
    for (int gap = 0; gap < AGREEMENT.length; gap++) {
      double far = gap / (TOLERANCE * TermEntry.AMOUNTS_PER_DOUBLING);
      AGREEMENT[gap] = (float) (1 / (1 + far * far));
    }
  }

  /** By a ratio's logarithm, shifted above 0: how often it occurs. All 0 between calls. */
  private final int[] counts = new int[2 * TermEntry.MOST_AMOUNT];

  private final int[] ratios;

  AmountRatios(int most) {
    ratios = new int[most + 1];
  }

  /**
   * The mean agreement with whichever of the ratios makes the best scale. A pair of entries counts
   * if both amounts are known. The loops avoid branching on the data, for speed.
   */
  OptionalDouble agreement(int[] entries, int[] others, int size) {
    int known = 0;
    for (int at = 0; at < size; at++) {
      int amount = TermEntry.amount(entries[at]);
      int other = TermEntry.amount(others[at]);
      ratios[known] = TermEntry.MOST_AMOUNT + amount - other;
      known += -(amount * other) >>> 31;
    }
    if (known < FEWEST) {
      return OptionalDouble.empty();
    }
    int distinct = 0;
    for (int at = 0; at < known; at++) {
      int ratio = ratios[at];
      ratios[distinct] = ratio;
      distinct += counts[ratio]++ - 1 >>> 31;
    }
    float best = 0;
    for (int scale = 0; scale < distinct; scale++) {
      float agreed = 0;
      for (int at = 0; at < distinct; at++) {
        agreed += counts[ratios[at]] * AGREEMENT[Math.abs(ratios[at] - ratios[scale])];
      }
      best = Math.max(best, agreed);
    }
    for (int at = 0; at < distinct; at++) {
      counts[ratios[at]] = 0;
    }
    return OptionalDouble.of(best / known);
  }
}
