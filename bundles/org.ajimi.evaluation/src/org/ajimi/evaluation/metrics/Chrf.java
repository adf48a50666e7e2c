package org.ajimi.evaluation.metrics;

import java.util.List;
import org.ajimi.core.KeyedService;
import org.osgi.service.component.annotations.Component;

/** chrF (Popović, 2015), averaged over the orders that both sides have, as sacreBLEU does. */
@Component(service = TextMetric.class)
public final class Chrf extends KeyedService.Named implements TextMetric {
  private static final double BETA_SQUARED = 4;

  public Chrf() {
    super("chrf", "chrF", "chrF", 20);
  }

  @Override
  public double score(List<TextPair> pairs) {
    long[] output = new long[TextPair.LETTER_ORDERS];
    long[] reference = new long[output.length];
    long[] shared = new long[output.length];
    for (TextPair pair : pairs) {
      TextPair.Grams grams = pair.letterGrams;
      // An output's n-grams are left out where its reference is too short for any.
      for (int i = 0; i < Math.min(output.length, grams.reference()); i++) {
        output[i] += Math.max(0, grams.output() - i);
        reference[i] += grams.reference() - i;
        shared[i] += grams.shared()[i];
      }
    }
    double precision = 0;
    double recall = 0;
    int orders = 0;
    for (; orders < output.length && output[orders] > 0; orders++) {
      precision += (double) shared[orders] / output[orders];
      recall += (double) shared[orders] / reference[orders];
    }
    return shared[0] == 0
        ? 0
        : (1 + BETA_SQUARED) * precision * recall / (BETA_SQUARED * precision + recall) / orders;
  }
}
