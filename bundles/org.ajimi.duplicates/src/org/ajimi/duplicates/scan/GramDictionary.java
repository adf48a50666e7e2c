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
  private long[] keys = {};
  private int[] found = {};

  /** Is written only so that {@link #fetch} is not optimised away. */
  long fetched;

  int size() {
    return size;
  }

  /** Each gram's code points, by its number. */
  long[] keys() {
    long[] byNumber = new long[size];
    for (int slot = 0; slot < table.length; slot += 2) {
      if (table[slot] != 0) {
        byNumber[(int) table[slot + 1]] = table[slot] & Long.MAX_VALUE;
      }
    }
    return byNumber;
  }

  /** The numbers of the distinct grams of a folded text. */
  int[] gramsOf(String folded) {
    if (keys.length < folded.length()) {
      keys = new long[2 * folded.length()];
      found = new int[keys.length];
    }
    texts++;
    int points = spell(folded);
    fetch(points);
    int count = 0;
    for (int at = number(2, points); at < points; at = number(at, points)) {
      insert(keys[at]);
    }
    for (int at = 2; at < points; at++) {
      found[count] = found[at];
      count += ~found[at] >>> 31;
    }
    return Arrays.copyOf(found, count);
  }

  /** Gives the number of code points. Each from the third ends a gram, and gets its key. */
  private int spell(String text) {
    int points = 0;
    long key = 0;
    for (int at = 0; at < text.length(); at++) {
      int codePoint = text.charAt(at);
      if (Character.isSurrogate((char) codePoint)) {
        codePoint = text.codePointAt(at);
        at += Character.charCount(codePoint) - 1;
      }
      key = key << CODE_POINT_BITS | codePoint | Long.MIN_VALUE;
      keys[points++] = key;
    }
    return points;
  }

  /** Brings the slots into the cache. This loop has no branch, so its cache misses overlap. */
  private void fetch(int points) {
    long sum = 0;
    for (int at = 2; at < points; at++) {
      sum += table[home(table, keys[at])];
    }
    fetched = sum;
  }

  /** Finds each gram's number, negative for a repeat, up to the first gram that has none yet. */
  private int number(int from, int points) {
    for (int at = from; at < points; at++) {
      int slot = probe(table, keys[at]);
      if (table[slot] == 0) {
        return at;
      }
      long entry = table[slot + 1];
      table[slot + 1] = texts << 32 | (int) entry;
      found[at] = (int) entry | (int) ~((entry >>> 32) - texts >> 63);
    }
    return points;
  }

  private void insert(long key) {
    if (size > table.length / 4) {
      grow();
    }
    int slot = probe(table, key);
    table[slot] = key;
    table[slot + 1] = size++;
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

  private static int home(long[] table, long key) {
    int mask = table.length - 2;
    return (int) (key * 0x9E3779B97F4A7C15L >>> Long.numberOfLeadingZeros(mask)) & mask;
  }

  /** The slot that holds the key, or the empty one where it belongs. */
  private static int probe(long[] table, long key) {
    int mask = table.length - 2;
    int slot = home(table, key);
    while (table[slot] != key && table[slot] != 0) {
      slot = slot + 2 & mask;
    }
    return slot;
  }
}
