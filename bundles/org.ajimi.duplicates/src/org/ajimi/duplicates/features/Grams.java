package org.ajimi.duplicates.features;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.ajimi.text.Folding;

/** A set of character 3-grams or other pieces of text, each as a number, in rising order. */
public final class Grams {
  private static final int CODE_POINT_BITS = 21;

  private final long[] keys;

  /** Takes over the array. */
  private Grams(long[] pieces) {
    Arrays.sort(pieces);
    int count = 0;
    for (long piece : pieces) {
      if (count == 0 || pieces[count - 1] != piece) {
        pieces[count++] = piece;
      }
    }
    keys = Arrays.copyOf(pieces, count);
  }

  /** The 3-grams that a scan compares. */
  public static Grams ofSteps(List<String> steps) {
    return of(Folding.fold(String.join("", steps)), 3);
  }

  /** Every run of one to three code points. */
  static Grams of(String text, int length) {
    long[] pieces = new long[Math.max(0, text.codePointCount(0, text.length()) - length + 1)];
    long mask = (1L << CODE_POINT_BITS * length) - 1;
    long key = 0;
    for (int at = 0, next = 1 - length; at < text.length(); next++) {
      int codePoint = text.codePointAt(at);
      at += Character.charCount(codePoint);
      key = (key << CODE_POINT_BITS | codePoint) & mask;
      if (next >= 0) {
        pieces[next] = key;
      }
    }
    return new Grams(pieces);
  }

  /** Empty if either set is. */
  public OptionalDouble jaccard(Grams other) {
    if (keys.length == 0 || other.keys.length == 0) {
      return OptionalDouble.empty();
    }
    int shared = 0;
    for (int i = 0, j = 0; i < keys.length && j < other.keys.length; ) {
      int order = Long.compare(keys[i], other.keys[j]);
      shared += order == 0 ? 1 : 0;
      i += order <= 0 ? 1 : 0;
      j += order >= 0 ? 1 : 0;
    }
    return OptionalDouble.of((double) shared / (keys.length + other.keys.length - shared));
  }
}
