package org.ajimi.detector.learning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import org.ajimi.tables.Json;

/**
 * Two conditions that a duplicate must both meet, each in any of three ways. A way is a logistic
 * regression. The odds of a condition's ways add up, and so do the conditions' odds against.
 *
 * @param weights for each regression, a weight for each input and then the bias
 */
record MonotoneModel(double[][] weights) implements FittedClassifier {
  private static final int CONDITIONS = 2;
  private static final int WAYS = 3;
  static final int PARTS = CONDITIONS * WAYS;

  @Override
  public double score(double[] inputs) {
    return score(inputs, new double[weights.length]);
  }

  /** Gives the log-odds, and leaves in {@code shares} their derivative by each regression's. */
  double score(double[] inputs, double[] shares) {
    Arrays.setAll(shares, part -> linear(weights[part], inputs));
    double[] against = new double[CONDITIONS];
    Arrays.setAll(against, condition -> -logSum(shares, condition * WAYS, WAYS));
    double score = -logSum(against, 0, CONDITIONS);
    Arrays.setAll(shares, part -> shares[part] * against[part / WAYS]);
    return score;
  }

  /**
   * The logarithm of the sum of some logarithms' values. Each is replaced by its share of the sum.
   */
  private static double logSum(double[] logs, int from, int count) {
    double highest = Double.NEGATIVE_INFINITY;
    for (int at = from; at < from + count; at++) {
      highest = Math.max(highest, logs[at]);
    }
    double sum = 0;
    for (int at = from; at < from + count; at++) {
      logs[at] = Math.exp(logs[at] - highest);
      sum += logs[at];
    }
    for (int at = from; at < from + count; at++) {
      logs[at] /= sum;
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
