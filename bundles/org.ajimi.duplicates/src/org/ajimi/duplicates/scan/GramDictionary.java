package org.ajimi.duplicates.scan;

import java.util.Arrays;

/** Numbers the 3-grams of code points from 0, in order of first sight. For one thread at a time. */
final class GramDictionary {
  private static final int CODE_POINT_BITS = 21;

  /**
   * An open hash table with two longs per gram, so that a look-up touches one cache line. The first
   * is the three code points with the sign bit set; the second is the last text that had the gram,
   * above the gram's number.
   */
  private long[] table = new long[1 << 10];

  private int size;
  private long texts;
  private int[] found = new int[0];

  int size() {
    return size;
  }

  /** Each gram's code points, by its number. */
  long[] keys() {
    long[] keys = new long[size];
    for (int slot = 0; slot < table.length; slot += 2) {
      if (table[slot] != 0) {
        keys[(int) table[slot + 1]] = table[slot] & Long.MAX_VALUE;
      }
    }
    return keys;
  }

  /** The numbers of the distinct grams of a folded text. */
  int[] gramsOf(String folded) {
    char[] chars = folded.toCharArray();
    if (found.length < chars.length) {
      found = new int[2 * chars.length];
    }
    texts++;
    int count = 0;
    int seen = 0;
    long key = 0;
    for (int at = 0; at < chars.length; ) {
      int codePoint = Character.codePointAt(chars, at);
      at += Character.charCount(codePoint);
      key = key << CODE_POINT_BITS | codePoint | Long.MIN_VALUE;
      if (++seen >= 3) {
        int slot = slotOf(key);
        long entry = table[slot + 1];
        table[slot + 1] = texts << 32 | (int) entry;
        found[count] = (int) entry;
        count += (int) ((entry >>> 32) - texts >>> 63);
      }
    }
    return Arrays.copyOf(found, count);
  }

  private int slotOf(long key) {
    int slot = probe(table, key);
    return table[slot] == key ? slot : insert(key);
  }

  private int insert(long key) {
    if (size > table.length / 4) {
      grow();
    }
    int slot = probe(table, key);
    table[slot] = key;
    table[slot + 1] = size++;
    return slot;
  }

  private void grow() {
    long[] old = table;
    table = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from] != 0) {
        int to = probe(table, old[from]);
        table[to] = old[from];
        table[to + 1] = old[from + 1];
      }
    }
  }

  /** The slot that holds the key, or the empty one where it belongs. */
  private static int probe(long[] table, long key) {
    int mask = table.length - 2;
    int slot = (int) (key * 0x9E3779B97F4A7C15L >>> Long.numberOfLeadingZeros(mask)) & mask;
    while (table[slot] != key && table[slot] != 0) {
      slot = slot + 2 & mask;
    }
    return slot;
  }
}
