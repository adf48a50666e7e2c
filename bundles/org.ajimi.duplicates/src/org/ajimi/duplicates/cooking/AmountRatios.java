package org.ajimi.duplicates.cooking;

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

  /** By a ratio's logarithm, shifted above 0: how often it was added. */
  private final int[] counts = new int[2 * TermEntry.MOST_AMOUNT];

  private final int[] distinct;
  private int size;
  private int added;

  AmountRatios(int most) {
    distinct = new int[most];
  }

  void clear() {
    while (size > 0) {
      counts[distinct[--size]] = 0;
    }
    added = 0;
  }

  /** Two {@link TermEntry#amount amounts}, which count only if both are known. */
  void add(int amount, int other) {
    if (amount > 0 && other > 0) {
      int ratio = TermEntry.MOST_AMOUNT + amount - other;
      if (counts[ratio]++ == 0) {
        distinct[size++] = ratio;
      }
      added++;
    }
  }

  boolean suffice() {
    return added >= FEWEST;
  }

  /** The mean agreement with whichever of the ratios makes the best scale. */
  double agreement() {
    float best = 0;
    for (int scale = 0; scale < size; scale++) {
      float agreed = 0;
      for (int at = 0; at < size; at++) {
        agreed += counts[distinct[at]] * AGREEMENT[Math.abs(distinct[at] - distinct[scale])];
      }
      best = Math.max(best, agreed);
    }
    return best / added;
  }
}
