package org.ajimi.evaluation.metrics;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts what two token sequences share, for one thread. An n-gram is numbered from the number of
 * its first n - 1 tokens and its last one, so each order is one pass and no n-gram is ever built.
 */
final class TokenOverlap {
  private static final int UNSHARED = -1;

  /** A hash table, whose slot for a key is also that key's number. 0 marks a free slot. */
  private long[] keys = new long[0];

  private int[] unmatched = new int[0];
  private int mask;
  private final Map<String, Integer> vocabulary = new HashMap<>();

  /** Equal tokens get equal numbers. */
  int[] numbered(List<String> tokens) {
    int[] numbers = new int[tokens.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = vocabulary.computeIfAbsent(tokens.get(i), token -> vocabulary.size());
    }
    return numbers;
  }

  /** For n from 1, how many of the output's n-grams the reference has, each at most as often. */
  int[] grams(int[] output, int[] reference, int orders) {
    int slots = Integer.highestOneBit(reference.length + 1) * 4;
    if (keys.length < slots) {
      keys = new long[slots];
      unmatched = new int[slots];
    }
    mask = slots - 1;
    int[] matches = new int[orders];
    int[] outputGrams = new int[output.length];
    int[] referenceGrams = new int[reference.length];
    for (int order = 0; order < orders && (order == 0 || matches[order - 1] > 0); order++) {
      Arrays.fill(keys, 0, slots, 0);
      Arrays.fill(unmatched, 0, slots, 0);
      enter(reference, referenceGrams, order);
      matches[order] = match(output, outputGrams, order);
    }
    return matches;
  }

  private void enter(int[] tokens, int[] grams, int last) {
    for (int i = 0; i + last < tokens.length; i++) {
      long key = key(grams[i], tokens[i + last]);
      int slot = slot(key);
      keys[slot] = key;
      unmatched[slot]++;
      grams[i] = slot;
    }
  }

  private int match(int[] tokens, int[] grams, int last) {
    int matches = 0;
    for (int i = 0; i + last < tokens.length; i++) {
      if (grams[i] != UNSHARED) {
        int slot = slot(key(grams[i], tokens[i + last]));
        grams[i] = keys[slot] == 0 ? UNSHARED : slot;
        matches += unmatched[slot]-- > 0 ? 1 : 0;
      }
    }
    return matches;
  }

  private static long key(int gram, int token) {
    return (gram + 1L) << Integer.SIZE | token;
  }

  private int slot(long key) {
    int slot = (int) (key * 0x9E3779B97F4A7C15L >>> 36) & mask;
    while (keys[slot] != 0 && keys[slot] != key) {
      slot = slot + 1 & mask;
    }
    return slot;
  }

  static int longestCommonSubsequence(int[] output, int[] reference) {
    int[] lengths = new int[reference.length + 1];
    for (int token : output) {
      int diagonal = 0;
      for (int i = 0; i < reference.length; i++) {
        int above = lengths[i + 1];
        lengths[i + 1] = token == reference[i] ? diagonal + 1 : Math.max(above, lengths[i]);
        diagonal = above;
      }
    }
    return lengths[reference.length];
  }
}
