package org.ajimi.evaluation.metrics;

import java.util.List;
import org.ajimi.core.KeyedService;
import org.osgi.service.component.annotations.Component;

/**
 * Corpus BLEU (Papineni et al., 2002). An order with no match is smoothed as by sacreBLEU's "exp".
 */
public abstract class Bleu extends KeyedService.Named implements TextMetric {
  /** Of single tokens. */
  @Component(service = TextMetric.class)
  public static final class One extends Bleu {
    public One() {
      super(1);
    }
  }

  /** Of up to two tokens in a row. */
  @Component(service = TextMetric.class)
  public static final class Two extends Bleu {
    public Two() {
      super(2);
    }
  }

  /** Of up to four. */
  @Component(service = TextMetric.class)
  public static final class Four extends Bleu {
    public Four() {
      super(4);
    }
  }

  private final int orders;

  Bleu(int orders) {
    super("bleu" + orders, "BLEU-" + orders, "BLEU-" + orders, 10 + orders);
    this.orders = orders;
  }

  @Override
  public double score(List<TextPair> pairs) {
    long[] output = new long[orders];
    long[] shared = new long[orders];
    long reference = 0;
    for (TextPair pair : pairs) {
      reference += pair.tokenGrams.reference();
      for (int i = 0; i < orders; i++) {
        output[i] += Math.max(0, pair.tokenGrams.output() - i);
        shared[i] += pair.tokenGrams.shared()[i];
      }
    }
    if (shared[0] == 0 || output[orders - 1] == 0) {
      return 0;
    }
    double logs = 0;
    double smoothed = 1;
    for (int i = 0; i < orders; i++) {
      smoothed /= shared[i] == 0 ? 2 : 1;
      logs += Math.log((shared[i] == 0 ? smoothed : shared[i]) / output[i]);
    }
    return Math.exp(Math.min(0, 1 - (double) reference / output[0]) + logs / orders);
  }
}
