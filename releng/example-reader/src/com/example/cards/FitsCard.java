package com.example.cards;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TextPair;

/** The share of outputs that are short enough for the heading of a card. */
public final class FitsCard implements TextMetric {
  private static final int HEADING = 10;

  @Override
  public String key() {
    return "fits_card";
  }

  @Override
  public String title() {
    return say("Fits a card", "カードに収まる");
  }

  @Override
  public double score(List<TextPair> pairs) {
    return TextPair.mean(pairs, pair -> pair.output().codePoints().count() <= HEADING ? 1 : 0);
  }
}
