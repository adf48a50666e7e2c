package org.ajimi.evaluation.metrics;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.ajimi.core.KeyedService;
import org.osgi.service.component.annotations.Component;

/** ROUGE (Lin, 2004). Precision, recall and F are each a mean over the pairs. */
public abstract class Rouge extends KeyedService.Named implements FMeasure {
  /** Of single tokens. */
  @Component(service = TextMetric.class)
  public static final class One extends Rouge {
    public One() {
      super("1", 1, 1, pair -> pair.tokenGrams.shared()[0]);
    }
  }

  /** Of pairs of tokens. */
  @Component(service = TextMetric.class)
  public static final class Two extends Rouge {
    public Two() {
      super("2", 2, 2, pair -> pair.tokenGrams.shared()[1]);
    }
  }

  /** Of the longest common subsequence. */
  @Component(service = TextMetric.class)
  public static final class Longest extends Rouge {
    public Longest() {
      super("L", 3, 1, pair -> pair.commonSubsequence);
    }

    @Override
    public boolean recallForTitles() {
      return false;
    }
  }

  private final int gramLength;
  private final ToIntFunction<TextPair> shared;

  Rouge(String name, int order, int gramLength, ToIntFunction<TextPair> shared) {
    super("rouge" + name, "ROUGE-" + name, "ROUGE-" + name, order);
    this.gramLength = gramLength;
    this.shared = shared;
  }

  @Override
  public double precision(List<TextPair> pairs) {
    return sharedOf(pairs, TextPair.Grams::output);
  }

  @Override
  public double recall(List<TextPair> pairs) {
    return sharedOf(pairs, TextPair.Grams::reference);
  }

  @Override
  public double score(List<TextPair> pairs) {
    return sharedOf(pairs, grams -> (grams.output() + grams.reference()) / 2.0);
  }

  /** As Yamamoto and Kazama report. */
  @Override
  public boolean recallForTitles() {
    return true;
  }

  private double sharedOf(List<TextPair> pairs, ToDoubleFunction<TextPair.Grams> tokens) {
    return TextPair.mean(
        pairs,
        pair -> {
          int count = shared.applyAsInt(pair);
          return count == 0 ? 0 : count / (tokens.applyAsDouble(pair.tokenGrams) - gramLength + 1);
        });
  }
}
