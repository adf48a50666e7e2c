package org.ajimi.duplicates.cooking;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A small sum for each position, and the positions of the highest. A sum is one byte, so that a
 * million stay in the processor's cache. One thread may use it.
 */
final class HighestSums {
  static final int MOST = Byte.MAX_VALUE;

  private static final VarHandle EIGHT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long TOP_BITS = ONES << 7;

  private final byte[] sums;
  private final int[] atSum = new int[MOST + 1];
  private final int wanted;
  private int[] seen = new int[1024];

  HighestSums(int positions, int wanted) {
    sums = new byte[positions + Long.BYTES];
    this.wanted = wanted;
  }

  /** A sum stops at {@link #MOST}. */
  void add(int position, int amount) {
    sums[position] = (byte) Math.min(MOST, sums[position] + amount);
  }

  /**
   * The positions of the highest sums above 0, rising, and of equals the first. It clears the sums.
   *
   * @param limit no position from here on has a sum
   */
  int[] take(int limit) {
    Arrays.fill(atSum, 0);
    int count = 0;
    int least = 0;
    int above = 0;
    for (int at = nextAbove(0, limit, 0); at < limit; at = nextAbove(at + 1, limit, least)) {
      seen = count < seen.length ? seen : Arrays.copyOf(seen, 2 * count);
      seen[count++] = at;
      atSum[sums[at]]++;
      for (above++; above >= wanted; above -= atSum[least]) {
        least++;
      }
    }
    int kept = 0;
    int equals = wanted - above;
    for (int i = 0; i < count; i++) {
      int sum = sums[seen[i]];
      if (sum > least || sum == least && equals-- > 0) {
        seen[kept++] = seen[i];
      }
    }
    Arrays.fill(sums, 0, limit, (byte) 0);
    return Arrays.copyOf(seen, kept);
  }

  /** Looks at eight sums at a time: the addition sets the top bit of those above the least. */
  private int nextAbove(int from, int limit, int least) {
    long gap = ONES * (MOST - least);
    for (int at = from; at < limit; at += Long.BYTES) {
      long above = (long) EIGHT.get(sums, at) + gap & TOP_BITS;
      if (above != 0) {
        return at + Long.numberOfTrailingZeros(above) / Byte.SIZE;
      }
    }
    return limit;
  }
}
