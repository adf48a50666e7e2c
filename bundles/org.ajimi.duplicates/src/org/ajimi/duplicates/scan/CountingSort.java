package org.ajimi.duplicates.scan;

/** A stable sort by small keys, in linear time. */
final class CountingSort {
  private CountingSort() {}

  /** The indexes of the keys, from that of the lowest. No key may be negative. */
  static int[] order(int[] keys) {
    int[] next = new int[highest(keys) + 2];
    for (int key : keys) {
      next[key + 1]++;
    }
    accumulate(next);
    int[] order = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      order[next[keys[i]]++] = i;
    }
    return order;
  }

  /** Replaces each count by the sum of those up to and including it. */
  static void accumulate(int[] counts) {
    int sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum += counts[i];
      counts[i] = sum;
    }
  }

  private static int highest(int[] keys) {
    int highest = 0;
    for (int key : keys) {
      highest = Math.max(highest, key);
    }
    return highest;
  }
}
