package org.ajimi.evaluation.metrics;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;

/** An output and its reference. The n-grams that they share are counted once, for all metrics. */
public final class TextPair {
  private static final int TOKEN_ORDERS = 4;
  static final int LETTER_ORDERS = 6;
  private static final int BLOCK = 4096;

  /**
   * @param output its length
   * @param reference its length
   * @param shared how many n-grams they share, for n from 1
   */
  record Grams(int output, int reference, int[] shared) {}

  final Grams letterGrams;
  final Grams tokenGrams;
  final int commonSubsequence;
  private final String output;
  private final String reference;
  private final TokenKind tokens;

  private TextPair(String output, String reference, TokenKind tokens, TokenOverlap overlap) {
    this.output = output;
    this.reference = reference;
    this.tokens = tokens;
    int[] written = TokenKind.letters(output);
    int[] real = TokenKind.letters(reference);
    letterGrams =
        new Grams(written.length, real.length, overlap.grams(written, real, LETTER_ORDERS));
    if (tokens == TokenKind.CHARS) {
      tokenGrams = letterGrams;
    } else {
      written = overlap.numbered(outputTokens());
      real = overlap.numbered(referenceTokens());
      tokenGrams =
          new Grams(written.length, real.length, overlap.grams(written, real, TOKEN_ORDERS));
    }
    commonSubsequence = TokenOverlap.longestCommonSubsequence(written, real);
  }

  /** For lists of one length, which is not 0. */
  public static List<TextPair> of(
      List<String> outputs, List<String> references, TokenKind tokens, Progress progress) {
    if (outputs.size() != references.size() || outputs.isEmpty()) {
      throw new IllegalArgumentException(outputs.size() + " outputs for " + references.size());
    }
    progress.begin(say("Scoring", "採点中"), outputs.size());
    List<TextPair> all = new ArrayList<>();
    try (var tasks = new OrderedParallelTasks<List<TextPair>>(all::addAll)) {
      for (int start = 0; start < outputs.size(); start += BLOCK) {
        int from = start;
        int to = Math.min(outputs.size(), start + BLOCK);
        tasks.submit(
            () -> {
              var overlap = new TokenOverlap();
              List<TextPair> block = new ArrayList<>();
              for (int i = from; i < to; i++) {
                block.add(new TextPair(outputs.get(i), references.get(i), tokens, overlap));
              }
              progress.advance(to - from);
              return block;
            });
      }
      tasks.finish();
    }
    return Collections.unmodifiableList(all);
  }

  /**
   * The mean of a value of each pair. It is summed in blocks, which keeps rounding errors small.
   */
  public static double mean(List<TextPair> pairs, ToDoubleFunction<TextPair> value) {
    double sum = 0;
    for (int from = 0; from < pairs.size(); from += BLOCK) {
      double block = 0;
      for (int i = from; i < Math.min(pairs.size(), from + BLOCK); i++) {
        block += value.applyAsDouble(pairs.get(i));
      }
      sum += block;
    }
    return sum / pairs.size();
  }

  public String output() {
    return output;
  }

  public String reference() {
    return reference;
  }

  /** Split as the user has chosen, anew at each call. */
  public List<String> outputTokens() {
    return tokens.of(output);
  }

  public List<String> referenceTokens() {
    return tokens.of(reference);
  }

  /** The number of the output's tokens. */
  public int outputLength() {
    return tokenGrams.output;
  }
}
