package org.ajimi.duplicates.scan;

/** Binary search in a rising array that may repeat values. */
final class SortedArrays {
  private SortedArrays() {}

  static int countBelow(int[] values, int limit) {
    return firstAtLeast(values, 0, values.length, limit);
  }

  /** Only the values between the two indexes need rise. Gives {@code to} if all are lower. */
  static int firstAtLeast(int[] values, int from, int to, int limit) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = low + high >>> 1;
      if (values[middle] < limit) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
