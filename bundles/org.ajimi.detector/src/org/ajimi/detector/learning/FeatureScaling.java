package org.ajimi.detector.learning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.tables.Json;

/**
 * Standardises each feature by its known values in the training rows. An unknown value takes their
 * mean, and a feature that was ever unknown there gains an input that is 1 where it is.
 */
record FeatureScaling(double[] means, double[] deviations, int[] flagged) {
  /** Below this, values differ by rounding alone. */
  private static final double LEAST_DEVIATION = 1e-12;

  /** In deviations. It keeps an outlier from overflowing the perceptron's floats. */
  private static final double FARTHEST = 1e6;

  static FeatureScaling of(LabelledRows examples) {
    double[] means = new double[examples.width()];
    double[] deviations = new double[means.length];
    var flagged = IntStream.builder();
    for (int i = 0; i < means.length; i++) {
      int feature = i;
      double[] known =
          Stream.of(examples.rows())
              .mapToDouble(row -> row[feature])
              .filter(Double::isFinite)
              .toArray();
      double mean = DoubleStream.of(known).average().orElse(0);
      double deviation =
          Math.sqrt(DoubleStream.of(known).map(x -> (x - mean) * (x - mean)).average().orElse(0));
      means[i] = mean;
      deviations[i] = deviation < LEAST_DEVIATION ? 0 : deviation;
      if (known.length < examples.size()) {
        flagged.add(i);
      }
    }
    return new FeatureScaling(means, deviations, flagged.build().toArray());
  }

  /** With the scaling of the examples' further features, whose unknown values get no input. */
  FeatureScaling extendedTo(LabelledRows examples) {
    FeatureScaling own = of(examples);
    System.arraycopy(means, 0, own.means, 0, means.length);
    System.arraycopy(deviations, 0, own.deviations, 0, means.length);
    return new FeatureScaling(own.means, own.deviations, flagged);
  }

  int inputs() {
    return means.length + flagged.length;
  }

  /** A feature that never varied carries no information, so it stays at 0 whatever its value. */
  double[] apply(double[] row) {
    double[] inputs = new double[inputs()];
    for (int i = 0; i < means.length; i++) {
      if (Double.isFinite(row[i]) && deviations[i] > 0) {
        inputs[i] = Math.max(-FARTHEST, Math.min(FARTHEST, (row[i] - means[i]) / deviations[i]));
      }
    }
    for (int i = 0; i < flagged.length; i++) {
      inputs[means.length + i] = Double.isFinite(row[flagged[i]]) ? 0 : 1;
    }
    return inputs;
  }

  ObjectNode json() {
    ObjectNode json = Json.object();
    json.set("means", ModelArraysJson.json(means));
    json.set("deviations", ModelArraysJson.json(deviations));
    json.set("flagged", ModelArraysJson.json(flagged));
    return json;
  }

  static FeatureScaling read(JsonNode json, int features) {
    return new FeatureScaling(
        ModelArraysJson.reals(json.path("means"), features),
        ModelArraysJson.reals(json.path("deviations"), features),
        ModelArraysJson.whole(json.path("flagged"), 0, features));
  }
}
