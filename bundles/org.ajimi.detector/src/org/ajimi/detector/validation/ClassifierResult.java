package org.ajimi.detector.validation;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.charts.Chart;
import org.ajimi.detector.learning.BinaryConfusion;
import org.ajimi.detector.learning.Classifier;
import org.ajimi.detector.learning.FittedModel;

/**
 * One classifier on one set of features: a cell of the table.
 *
 * @param probabilities for each pair, from the model that was fitted without its fold
 * @param settings what the search chose for each fold
 */
public record ClassifierResult(
    List<String> features,
    Classifier classifier,
    boolean[] duplicate,
    double[] probabilities,
    List<JsonNode> settings) {
  private static final int NAMED = 4;

  public boolean predictsDuplicate(int row) {
    return probabilities[row] > FittedModel.THRESHOLD;
  }

  /** Counted over all folds together. */
  public BinaryConfusion confusion() {
    return BinaryConfusion.of(duplicate, this::predictsDuplicate);
  }

  /** The mean squared error of the probabilities. */
  public double brier() {
    return rows().mapToDouble(row -> error(row) * error(row)).average().orElseThrow();
  }

  /** The rows that it got wrong, those it was surest of first. */
  public List<Integer> mistakes() {
    return rows()
        .filter(row -> predictsDuplicate(row) != duplicate[row])
        .boxed()
        .sorted(Comparator.comparingDouble(row -> -error(row)))
        .toList();
  }

  /** Recall as x and precision as y, with each different probability as the least that counts. */
  public List<Chart.Point> precisionRecall() {
    List<Integer> ranked =
        rows().boxed().sorted(Comparator.comparingDouble(row -> -probabilities[row])).toList();
    double duplicates = rows().filter(row -> duplicate[row]).count();
    List<Chart.Point> points = new ArrayList<>();
    int found = 0;
    for (int taken = 1; taken <= ranked.size(); taken++) {
      int row = ranked.get(taken - 1);
      found += duplicate[row] ? 1 : 0;
      if (taken == ranked.size() || probabilities[ranked.get(taken)] < probabilities[row]) {
        points.add(new Chart.Point(found / duplicates, (double) found / taken));
      }
    }
    return points;
  }

  public String featureNames() {
    return String.join("+", features);
  }

  /** With only a count of the features after the first few. */
  String shortFeatureNames() {
    return features.size() <= NAMED
        ? featureNames()
        : String.join("+", features.subList(0, 2)) + "+…(" + features.size() + ")";
  }

  private double error(int row) {
    return duplicate[row] ? 1 - probabilities[row] : probabilities[row];
  }

  private IntStream rows() {
    return IntStream.range(0, duplicate.length);
  }
}
