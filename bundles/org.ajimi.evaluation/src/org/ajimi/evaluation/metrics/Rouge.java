package org.ajimi.evaluation.metrics;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.ajimi.tables.Json;

/** One kind of ROUGE (Lin, 2004). Over several pairs, each of the three is a mean. */
public record Rouge(double precision, double recall, double f) {
  static final Rouge ZERO = new Rouge(0, 0, 0);

  static Rouge of(int shared, int inOutput, int inReference) {
    return shared == 0
        ? ZERO
        : new Rouge(
            (double) shared / inOutput,
            (double) shared / inReference,
            2.0 * shared / (inOutput + inReference));
  }

  Rouge plus(Rouge other) {
    return new Rouge(precision + other.precision, recall + other.recall, f + other.f);
  }

  Rouge over(int pairs) {
    return new Rouge(precision / pairs, recall / pairs, f / pairs);
  }

  ObjectNode toJson() {
    return Json.object().put("precision", precision).put("recall", recall).put("f", f);
  }
}
