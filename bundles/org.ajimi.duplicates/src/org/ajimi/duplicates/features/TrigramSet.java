package org.ajimi.duplicates.features;

import java.util.Arrays;
import java.util.OptionalDouble;

/** The set of a text's 3-grams of code points, each as a number, in rising order. */
public final class TrigramSet {
  private static final int CODE_POINT_BITS = 21;

  private final long[] keys;

  /** Takes over the array. */
  private TrigramSet(long[] pieces) {
    Arrays.sort(pieces);
    int count = 0;
    for (long piece : pieces) {
      if (count == 0 || pieces[count - 1] != piece) {
        pieces[count++] = piece;
      }
    }
    keys = Arrays.copyOf(pieces, count);
  }

  public static TrigramSet of(String text) {
    long[] pieces = new long[Math.max(0, text.codePointCount(0, text.length()) - 2)];
    long key = 0;
    for (int at = 0, next = -2; at < text.length(); next++) {
      int codePoint = text.codePointAt(at);
      at += Character.charCount(codePoint);
      key = (key << CODE_POINT_BITS | codePoint) & Long.MAX_VALUE;
      if (next >= 0) {
        pieces[next] = key;
      }
    }
    return new TrigramSet(pieces);
  }

  /** Empty if either set is. */
  public OptionalDouble jaccard(TrigramSet other) {
    if (keys.length == 0 || other.keys.length == 0) {
      return OptionalDouble.empty();
    }
    int shared = shared(other);
    return OptionalDouble.of((double) shared / (keys.length + other.keys.length - shared));
  }

  /** The share of the smaller set that is in the other, or 0 if it is empty. */
  public double overlap(TrigramSet other) {
    return (double) shared(other) / Math.max(1, Math.min(keys.length, other.keys.length));
  }

  private int shared(TrigramSet other) {
    int shared = 0;
    for (int i = 0, j = 0; i < keys.length && j < other.keys.length; ) {
      int order = Long.compare(keys[i], other.keys[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return shared;
  }
}
