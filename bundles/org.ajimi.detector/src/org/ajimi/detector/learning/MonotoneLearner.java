package org.ajimi.detector.learning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;

/**
 * Fits a {@link MonotoneModel} with no weight below 0, by projected gradient descent with momentum.
 * A probability then never falls as a feature rises. So it cannot learn that unlike wording marks a
 * copy, however many of its examples are reworded.
 *
 * @param features how many inputs are features. Those after them mark unknown values, and may weigh
 *     less than 0
 */
record MonotoneLearner(int features) implements ClassifierLearner {
  private static final int STEPS = 2000;
  private static final double RATE = 0.2;
  private static final double MOMENTUM = 0.95;
  private static final double PENALTY = 3;
  private static final double LARGEST_START = 0.3;

  @Override
  public List<ObjectNode> grid() {
    return List.of(Json.object());
  }

  @Override
  public FittedClassifier fit(LabelledRows examples, int setting, long seed, Progress progress) {
    var random = new Random(seed);
    int inputs = examples.width();
    double[][] weights = new double[MonotoneModel.PARTS][];
    Arrays.setAll(weights, part -> random.doubles(inputs + 1, 0, LARGEST_START).toArray());
    var model = new MonotoneModel(weights);
    double[][] speed = new double[weights.length][inputs + 1];
    for (int step = 0; step < STEPS; step++) {
      progress.advance(0);
      double[][] gradient = gradient(model, examples);
      for (int part = 0; part < weights.length; part++) {
        for (int i = 0; i <= inputs; i++) {
          double slope = gradient[part][i] + (i < inputs ? PENALTY * weights[part][i] : 0);
          double move = MOMENTUM * speed[part][i] - RATE * slope / examples.size();
          speed[part][i] = i < features ? Math.max(move, -weights[part][i]) : move;
          weights[part][i] += speed[part][i];
        }
      }
    }
    return model;
  }

  /** Of the summed log loss. */
  private static double[][] gradient(MonotoneModel model, LabelledRows examples) {
    double[][] gradient = new double[MonotoneModel.PARTS][examples.width() + 1];
    double[] shares = new double[gradient.length];
    for (int row = 0; row < examples.size(); row++) {
      double[] inputs = examples.rows()[row];
      double probability = PlattCalibration.logistic(model.score(inputs, shares));
      double error = probability - (examples.duplicate()[row] ? 1 : 0);
      for (int part = 0; part < gradient.length; part++) {
        MonotoneModel.addScaled(gradient[part], inputs, error * shares[part]);
      }
    }
    return gradient;
  }

  @Override
  public FittedClassifier read(JsonNode json, int inputs) {
    return MonotoneModel.read(json, inputs);
  }
}
