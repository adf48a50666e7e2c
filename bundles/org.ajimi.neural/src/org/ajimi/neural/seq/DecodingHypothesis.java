package org.ajimi.neural.seq;

import java.util.Arrays;

/**
 * The beginning of a text.
 *
 * @param letters its pieces joined, as a {@link DecodingGuard} reads them
 * @param required what {@link DecodingGuard#required} gives for it
 * @param score its log-probability
 * @param parent the index of the one that it extends, among its source's of the step before
 */
record DecodingHypothesis(int[] tokens, String letters, String required, double score, int parent) {
  /** Whether the token would complete a run of this length that the hypothesis already has. */
  boolean repeats(int token, int run) {
    int tail = tokens.length - run + 1;
    for (int start = 0; run > 0 && start < tail; start++) {
      if (tokens[start + run - 1] == token
          && Arrays.equals(tokens, start, start + run - 1, tokens, tail, tokens.length)) {
        return true;
      }
    }
    return false;
  }
}
