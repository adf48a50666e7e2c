package org.ajimi.duplicates.cooking;

import java.util.Arrays;
import org.ajimi.project.CacheFile;

/** Collects a recipe's terms. One that occurs twice has both places, and the sum of the grams. */
final class ProfileBuilder {
  /** Each an entry without its amount, above the bits of its grams as a float. */
  private long[] added = new long[256];

  private int size;

  void add(int term, int places, double grams) {
    if (size == added.length) {
      added = Arrays.copyOf(added, 2 * size);
    }
    added[size++] =
        CacheFile.joined(TermEntry.of(term, places, 0), Float.floatToIntBits((float) grams));
  }

  void addAll(int[] terms, int places) {
    for (int term : terms) {
      add(term, places, 0);
    }
  }

  int[] build() {
    Arrays.sort(added, 0, size);
    int[] entries = new int[size];
    int count = 0;
    for (int at = 0; at < size; ) {
      int term = TermEntry.term(entry(at));
      int places = 0;
      double grams = 0;
      for (; at < size && TermEntry.term(entry(at)) == term; at++) {
        places |= TermEntry.places(entry(at));
        grams += Float.intBitsToFloat((int) added[at]);
      }
      entries[count++] = TermEntry.of(term, places, grams);
    }
    return Arrays.copyOf(entries, count);
  }

  private int entry(int at) {
    return (int) (added[at] >> Integer.SIZE);
  }
}
