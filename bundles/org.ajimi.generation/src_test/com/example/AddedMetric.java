package com.example;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TextPair;

/** A metric of an added bundle's: the mean of a figure for each pair. */
public record AddedMetric(String key, String title, ToDoubleFunction<TextPair> figure)
    implements TextMetric {
  @Override
  public double score(List<TextPair> pairs) {
    return TextPair.mean(pairs, figure);
  }
}
