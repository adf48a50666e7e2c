package org.ajimi.detector.learning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import org.ajimi.tables.Json;

/**
 * A few logistic regressions whose odds add up, so that each can be one way of being a duplicate.
 *
 * @param weights for each regression, a weight for each input and then the bias
 */
record MonotoneModel(double[][] weights) implements FittedClassifier {
  static final int PARTS = 3;

  @Override
  public double score(double[] inputs) {
    return score(inputs, new double[weights.length]);
  }

  /** Gives the log-odds, and leaves each regression's share of the odds in {@code shares}. */
  double score(double[] inputs, double[] shares) {
    double highest = Double.NEGATIVE_INFINITY;
    for (int part = 0; part < weights.length; part++) {
      shares[part] = linear(weights[part], inputs);
      highest = Math.max(highest, shares[part]);
    }
    double sum = 0;
    for (int part = 0; part < weights.length; part++) {
      shares[part] = Math.exp(shares[part] - highest);
      sum += shares[part];
    }
    for (int part = 0; part < weights.length; part++) {
      shares[part] /= sum;
    }
    return highest + Math.log(sum);
  }

  /** The last weight is the bias. */
  static double linear(double[] weights, double[] inputs) {
    double sum = weights[inputs.length];
    for (int i = 0; i < inputs.length; i++) {
      sum += weights[i] * inputs[i];
    }
    return sum;
  }

  /** Adds a multiple of the inputs, and of 1 for the bias, to a gradient. */
  static void addScaled(double[] gradient, double[] inputs, double factor) {
    for (int i = 0; i < inputs.length; i++) {
      gradient[i] += factor * inputs[i];
    }
    gradient[inputs.length] += factor;
  }

  /** The same scores, from inputs that have so many new ones put in at this place. */
  MonotoneModel widened(int at, int more) {
    double[][] wider = new double[weights.length][weights[0].length + more];
    for (int part = 0; part < weights.length; part++) {
      System.arraycopy(weights[part], 0, wider[part], 0, at);
      System.arraycopy(weights[part], at, wider[part], at + more, weights[part].length - at);
    }
    return new MonotoneModel(wider);
  }

  /** With a linear function of the inputs added to the log-odds. */
  MonotoneModel plus(double[] correction) {
    double[][] sums = new double[weights.length][correction.length];
    for (int part = 0; part < weights.length; part++) {
      double[] own = weights[part];
      Arrays.setAll(sums[part], i -> own[i] + correction[i]);
    }
    return new MonotoneModel(sums);
  }

  @Override
  public ObjectNode json() {
    return Json.object().set("weights", ModelArraysJson.json(weights));
  }

  static MonotoneModel read(JsonNode json, int inputs) {
    return new MonotoneModel(ModelArraysJson.rows(json.path("weights"), PARTS, inputs + 1));
  }
}
