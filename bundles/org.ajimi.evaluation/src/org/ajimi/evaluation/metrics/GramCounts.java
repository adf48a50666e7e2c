package org.ajimi.evaluation.metrics;

/** A corpus's n-grams by order: those of the outputs, those of the references, and those shared. */
final class GramCounts {
  private static final double CHRF_BETA_SQUARED = 4;

  private final long[] output;
  private final long[] reference;
  private final long[] shared;

  /** For chrF, which leaves an output's n-grams out where its reference is too short for any. */
  private final long[] comparable;

  GramCounts(int orders) {
    output = new long[orders];
    reference = new long[orders];
    shared = new long[orders];
    comparable = new long[orders];
  }

  void add(int outputLength, int referenceLength, int[] matches) {
    for (int i = 0; i < shared.length; i++) {
      output[i] += Math.max(0, outputLength - i);
      reference[i] += Math.max(0, referenceLength - i);
      comparable[i] += referenceLength > i ? Math.max(0, outputLength - i) : 0;
      shared[i] += matches[i];
    }
  }

  void add(GramCounts other) {
    for (int i = 0; i < shared.length; i++) {
      output[i] += other.output[i];
      reference[i] += other.reference[i];
      comparable[i] += other.comparable[i];
      shared[i] += other.shared[i];
    }
  }

  /** Papineni et al. (2002). An order with no match is smoothed as by sacreBLEU's "exp". */
  double bleu(int orders) {
    if (shared[0] == 0 || output[orders - 1] == 0) {
      return 0;
    }
    double logs = 0;
    double smoothed = 1;
    for (int i = 0; i < orders; i++) {
      smoothed /= shared[i] == 0 ? 2 : 1;
      logs += Math.log((shared[i] == 0 ? smoothed : shared[i]) / output[i]);
    }
    return Math.exp(Math.min(0, 1 - (double) reference[0] / output[0]) + logs / orders);
  }

  /** Popović (2015), averaged over the orders that both sides have, as sacreBLEU does. */
  double chrf() {
    double precision = 0;
    double recall = 0;
    int orders = 0;
    for (; orders < shared.length && comparable[orders] > 0; orders++) {
      precision += (double) shared[orders] / comparable[orders];
      recall += (double) shared[orders] / reference[orders];
    }
    return shared[0] == 0
        ? 0
        : (1 + CHRF_BETA_SQUARED)
            * precision
            * recall
            / (CHRF_BETA_SQUARED * precision + recall)
            / orders;
  }
}
