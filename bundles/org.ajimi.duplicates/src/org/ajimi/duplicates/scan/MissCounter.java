package org.ajimi.duplicates.scan;

/**
 * Counts, for 64 columns at once, how many of a query's rows each lacks. The counters are bit
 * planes fed by carry-save adders, and start so that one miss too many makes them overflow. For one
 * thread.
 */
final class MissCounter {
  /** Rows are added this many at a time. */
  static final int STEP = 8;

  /** The planes that are local variables. Only long texts need more. */
  private static final int LOW_BITS = 6;

  private final long[] high = new long[Integer.SIZE];

  /**
   * The columns with no more misses than allowed. It stops as soon as there is none.
   *
   * @param lacks at {@code row * Pools.WORDS + word}, the columns that lack the row
   */
  long within(int allowed, char[] rows, int from, int to, long[] lacks, int word) {
    int start = ~allowed;
    long ones = plane(start, 0);
    long twos = plane(start, 1);
    long fours = plane(start, 2);
    long eights = plane(start, 3);
    long sixteens = plane(start, 4);
    long thirtyTwos = plane(start, 5);
    int levels = Integer.SIZE - Integer.numberOfLeadingZeros(allowed >>> LOW_BITS);
    for (int level = 0; level < levels; level++) {
      high[level] = plane(start, LOW_BITS + level);
    }
    long within = -1;
    for (int at = from; at < to && within != 0; at += STEP) {
      long a = lacks[rows[at] * Pools.WORDS + word];
      long b = lacks[rows[at + 1] * Pools.WORDS + word];
      long firstTwo = carry(ones, a, b);
      ones ^= a ^ b;
      a = lacks[rows[at + 2] * Pools.WORDS + word];
      b = lacks[rows[at + 3] * Pools.WORDS + word];
      long secondTwo = carry(ones, a, b);
      ones ^= a ^ b;
      long firstFour = carry(twos, firstTwo, secondTwo);
      twos ^= firstTwo ^ secondTwo;
      a = lacks[rows[at + 4] * Pools.WORDS + word];
      b = lacks[rows[at + 5] * Pools.WORDS + word];
      firstTwo = carry(ones, a, b);
      ones ^= a ^ b;
      a = lacks[rows[at + 6] * Pools.WORDS + word];
      b = lacks[rows[at + 7] * Pools.WORDS + word];
      secondTwo = carry(ones, a, b);
      ones ^= a ^ b;
      long secondFour = carry(twos, firstTwo, secondTwo);
      twos ^= firstTwo ^ secondTwo;
      long carried = carry(fours, firstFour, secondFour);
      fours ^= firstFour ^ secondFour;
      eights ^= carried;
      carried &= ~eights;
      sixteens ^= carried;
      carried &= ~sixteens;
      thirtyTwos ^= carried;
      carried &= ~thirtyTwos;
      within &= ~(levels == 0 ? carried : addHigh(carried, levels));
    }
    return within;
  }

  /** Gives the columns that overflow. */
  private long addHigh(long addend, int levels) {
    long carried = addend;
    for (int level = 0; level < levels && carried != 0; level++) {
      high[level] ^= carried;
      carried &= ~high[level];
    }
    return carried;
  }

  private static long plane(int value, int bit) {
    return -(value >>> bit & 1);
  }

  /** The bits that at least two of the three have. */
  private static long carry(long sum, long a, long b) {
    return a & b | (a ^ b) & sum;
  }
}
