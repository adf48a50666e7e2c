package org.ajimi.detector.learning;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;

/**
 * What a team's labels add to a model's log-odds: a linear function of its inputs, held near 0 by a
 * ridge penalty. The penalty is eased only as far as held-out labels show a clear gain, so a few
 * labels, or labels that agree with the model, change nothing.
 *
 * @param weights one for each input, and then the bias
 */
record Correction(double penalty, double[] weights) {
  private static final double[] PENALTIES = {100, 25, 6, 1.5};

  /** A team more often draws the whole line elsewhere than weighs one feature differently. */
  private static final double BIAS_SHARE_OF_PENALTY = 0.1;

  /** How many standard errors the mean gain in log loss must be. */
  private static final double CLEAR = 2;

  /** With fewer of a class, the labels may show only how their pairs were chosen. */
  private static final int FEWEST_OF_EACH = 5;

  private static final int FOLDS = 5;
  private static final int SWEEPS = 40;

  /**
   * Empty if none is clearly better than no correction.
   *
   * @param examples scaled as the model takes them
   */
  static Optional<Correction> of(
      FittedClassifier model, LabelledRows examples, Folds folds, Progress progress) {
    if (Math.min(examples.duplicates(), examples.size() - examples.duplicates()) < FEWEST_OF_EACH) {
      return Optional.empty();
    }
    double[] scores = Arrays.stream(examples.rows()).mapToDouble(model::score).toArray();
    double[] plain = losses(scores, examples);
    double[] best = plain;
    double chosen = 0;
    for (double penalty : PENALTIES) {
      double[] losses =
          losses(heldOut(scores, examples, folds.mergedInto(FOLDS), penalty, progress), examples);
      if (isLower(losses, plain, CLEAR) && isLower(losses, best, CLEAR / 2)) {
        best = losses;
        chosen = penalty;
      }
    }
    int[] all = IntStream.range(0, scores.length).toArray();
    return chosen == 0
        ? Optional.empty()
        : Optional.of(new Correction(chosen, fit(scores, examples, all, chosen, progress)));
  }

  /** Each score, corrected by what the other folds teach. */
  private static double[] heldOut(
      double[] scores, LabelledRows examples, Folds folds, double penalty, Progress progress) {
    double[] corrected = scores.clone();
    for (int fold = 0; fold < FOLDS; fold++) {
      double[] weights = fit(scores, examples, folds.outside(fold), penalty, progress);
      for (int row : folds.inside(fold)) {
        corrected[row] += MonotoneModel.linear(weights, examples.rows()[row]);
      }
    }
    return corrected;
  }

  /** By coordinate descent. The loss curves by at most a quarter, so no step overshoots. */
  private static double[] fit(
      double[] scores, LabelledRows examples, int[] rows, double penalty, Progress progress) {
    int inputs = examples.width();
    double[] weights = new double[inputs + 1];
    double[] current = scores.clone();
    for (int step = 0; step < SWEEPS * weights.length; step++) {
      progress.advance(0);
      int i = inputs - step % weights.length;
      double curve = i == inputs ? BIAS_SHARE_OF_PENALTY * penalty : penalty;
      double slope = curve * weights[i];
      for (int row : rows) {
        double input = input(examples, row, i);
        slope +=
            input * (PlattCalibration.logistic(current[row]) - (examples.duplicate()[row] ? 1 : 0));
        curve += input * input / 4;
      }
      weights[i] -= slope / curve;
      for (int row : rows) {
        current[row] -= slope / curve * input(examples, row, i);
      }
    }
    return weights;
  }

  private static double input(LabelledRows examples, int row, int i) {
    return i < examples.width() ? examples.rows()[row][i] : 1;
  }

  private static double[] losses(double[] scores, LabelledRows examples) {
    double[] losses = new double[scores.length];
    for (int row = 0; row < losses.length; row++) {
      double wrong = examples.duplicate()[row] ? -scores[row] : scores[row];
      losses[row] = Math.max(0, wrong) + Math.log1p(Math.exp(-Math.abs(wrong)));
    }
    return losses;
  }

  /** By more than so many standard errors of the paired differences. */
  private static boolean isLower(double[] losses, double[] others, double errors) {
    double[] gains = new double[losses.length];
    Arrays.setAll(gains, row -> others[row] - losses[row]);
    double mean = DoubleStream.of(gains).sum() / gains.length;
    double squares = DoubleStream.of(gains).map(gain -> (gain - mean) * (gain - mean)).sum();
    return mean > errors * Math.sqrt(squares / (gains.length - 1) / gains.length);
  }
}
