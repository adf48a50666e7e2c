package org.ajimi.detector.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FittedModelTest {
  /**
   * The first value is normal around -1 or 1, so its true log-odds are twice it. The other is
   * noise.
   */
  private static LabelledRows draw(int size, long seed) {
    var random = new Random(seed);
    double[][] rows = new double[size][];
    boolean[] duplicate = new boolean[size];
    for (int row = 0; row < size; row++) {
      duplicate[row] = random.nextBoolean();
      rows[row] =
          new double[] {random.nextGaussian() + (duplicate[row] ? 1 : -1), random.nextGaussian()};
    }
    return new LabelledRows(rows, duplicate);
  }

  private static FittedModel fit(Classifier classifier, LabelledRows examples) {
    return FittedModel.fit(classifier, examples, singly(examples), 1, Progress.NONE);
  }

  private static Folds singly(LabelledRows examples) {
    var groups = IntStream.range(0, examples.size()).mapToObj(List::of).toList();
    return Folds.of(groups, examples.duplicate(), 1);
  }

  @ParameterizedTest
  @EnumSource
  void probabilitiesComeCloseToTheTrueOnesWhateverTheUnits(Classifier classifier) {
    UnaryOperator<double[]> units = row -> new double[] {row[0] / 1000 + 5, row[1] * 1000};
    FittedModel model = fit(classifier, draw(500, 1).map(units));
    double error =
        Stream.of(draw(500, 2).rows())
            .mapToDouble(
                row ->
                    Math.abs(model.probability(units.apply(row)) - 1 / (1 + Math.exp(-2 * row[0]))))
            .average()
            .orElseThrow();
    assertTrue(error < 0.07, "mean error " + error);
    double[] weights = model.contributions(units.apply(new double[] {1.5, 1}));
    assertTrue(weights[0] > 1 && weights[0] > 2 * Math.abs(weights[1]), Arrays.toString(weights));
  }

  @ParameterizedTest
  @EnumSource
  void unknownIsNeitherZeroNorTheMean(Classifier classifier) {
    double[][] rows = new double[120][];
    boolean[] duplicate = new boolean[rows.length];
    for (int row = 0; row < rows.length; row++) {
      duplicate[row] = row % 4 == 3;
      rows[row] = new double[] {duplicate[row] ? Double.NaN : row % 4 - 1};
    }
    FittedModel model = fit(classifier, new LabelledRows(rows, duplicate));
    assertTrue(model.probability(new double[] {Double.NaN}) > 0.8);
    assertTrue(model.probability(new double[] {0}) < 0.2);
  }

  @ParameterizedTest
  @EnumSource
  void aValueThatWasAlwaysKnownCountsForNothingWhenItIsNot(Classifier classifier) {
    FittedModel model = fit(classifier, draw(60, 3).map(row -> new double[] {row[0] + 10, row[1]}));
    assertEquals(0, model.contributions(new double[] {Double.NaN, 1})[0]);
  }

  @ParameterizedTest
  @EnumSource
  void oneSeedGivesOneModelAndItsTextGivesItBack(Classifier classifier) {
    LabelledRows examples = draw(60, 4);
    examples.rows()[0][1] = Double.NaN;
    FittedModel model = fit(classifier, examples);
    assertEquals(model.json(), fit(classifier, examples).json());
    FittedModel read = FittedModel.read(Json.parse(Json.text(model.json())), 2);
    for (double[] row : examples.rows()) {
      assertEquals(model.probability(row), read.probability(row));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aDamagedModelIsRefusedOrStillGivesProbabilities(Classifier classifier) {
    LabelledRows examples = draw(40, 5);
    ObjectNode sound = fit(classifier, examples).json();
    var random = new Random(5);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      ObjectNode damaged = sound.deepCopy();
      damage(damaged, random);
      try {
        double probability = FittedModel.read(damaged, 2).probability(examples.rows()[round % 40]);
        assertTrue(probability >= 0 && probability <= 1, "round " + round);
      } catch (Problem expected) {
        refused++;
      }
    }
    assertTrue(refused > 100, refused + " refused");
  }

  private static void damage(JsonNode node, Random random) {
    int index = random.nextInt(node.size());
    JsonNode child = node.valueStream().toList().get(index);
    int number = random.nextInt(40) - 5;
    if (!child.isEmpty() && random.nextInt(8) > 0) {
      damage(child, random);
    } else if (node instanceof ObjectNode object) {
      object.put(List.copyOf(object.properties()).get(index).getKey(), number);
    } else if (random.nextBoolean()) {
      ((ArrayNode) node).remove(index);
    } else {
      ((ArrayNode) node).set(index, number);
    }
  }

  @Test
  void aMonotoneProbabilityNeverFallsAsAFeatureRises() {
    // The second value is higher for distinct pairs, and a free model would learn that.
    LabelledRows examples = draw(200, 8).map(row -> new double[] {row[0] + row[1], -row[0]});
    FittedModel model = fit(Classifier.MONOTONE, examples);
    for (double[] row : examples.rows()) {
      assertTrue(model.probability(new double[] {row[0] + 1, row[1]}) > model.probability(row));
      assertTrue(model.probability(new double[] {row[0], row[1] + 1}) >= model.probability(row));
    }
  }

  private static Optional<FittedModel> refine(FittedModel model, LabelledRows examples) {
    return model.refined(examples, singly(examples), Progress.NONE);
  }

  @Test
  void labelsThatAgreeWithAModelSeldomChangeIt() {
    FittedModel model = fit(Classifier.MONOTONE, draw(500, 1));
    long changed =
        IntStream.range(2, 42)
            .filter(seed -> refine(model, draw(5 * seed, seed)).isPresent())
            .count();
    assertTrue(changed <= 2, changed + " of 40");
  }

  @Test
  void aRefinedModelMovesToTheTeamsLineAndLearnsItsFurtherFeature() {
    FittedModel model = fit(Classifier.MONOTONE, draw(500, 1));
    LabelledRows first = draw(400, 2);
    var random = new Random(2);
    double[][] rows = new double[first.size()][];
    for (int row = 0; row < rows.length; row++) {
      double further = random.nextGaussian() + (first.duplicate()[row] ? -0.5 : 0.5);
      rows[row] = new double[] {first.rows()[row][0] + 1, first.rows()[row][1], further};
    }
    FittedModel refined = refine(model, new LabelledRows(rows, first.duplicate())).orElseThrow();
    FittedModel read = FittedModel.read(Json.parse(Json.text(refined.json())), 3);
    // The true log-odds are now 2 (first - 1) - further.
    assertEquals(0.5, read.probability(new double[] {1, 0, 0}), 0.1);
    assertEquals(0.73, read.probability(new double[] {1, 0, -1}), 0.1);
    assertEquals(0.12, read.probability(new double[] {0, 0, 0}), 0.1);
  }

  @Test
  void aForestCutAtADepthScoresAsOneGrownToIt() {
    // With one input no split is random, so the two forests see the same samples and choices.
    LabelledRows examples = draw(150, 6).map(row -> new double[] {row[0]});
    var learner = new ForestLearner();
    List<FittedClassifier> cut = learner.fitGrid(examples, 1, Progress.NONE);
    for (int setting = 0; setting < cut.size(); setting++) {
      FittedClassifier grown = learner.fit(examples, setting, 1, Progress.NONE);
      for (double[] row : examples.rows()) {
        assertEquals(grown.score(row), cut.get(setting).score(row), 1e-12);
      }
    }
  }

  @Test
  void calibrationFindsTheSlopeOnEachSide() {
    var random = new Random(7);
    double[] scores = random.doubles(20_000, -2, 2).toArray();
    boolean[] duplicate = new boolean[scores.length];
    for (int row = 0; row < scores.length; row++) {
      duplicate[row] =
          random.nextDouble() < 1 / (1 + Math.exp(-scores[row] * (scores[row] > 0 ? 3 : 0.5)));
    }
    var calibration =
        PlattCalibration.of(scores, new LabelledRows(new double[scores.length][], duplicate));
    assertEquals(0.5, calibration.below(), 0.05);
    assertEquals(3, calibration.above(), 0.2);
  }

  @RepeatedTest(10)
  void groupsStayTogetherInOuterAndInnerFolds(RepetitionInfo seed) {
    var random = new Random(seed.getCurrentRepetition());
    boolean[] duplicate = draw(400, seed.getCurrentRepetition()).duplicate();
    Collection<List<Integer>> groups =
        IntStream.range(0, 400)
            .boxed()
            .collect(Collectors.groupingBy(row -> random.nextInt(80)))
            .values();
    Folds folds = Folds.of(groups, duplicate, seed.getCurrentRepetition());
    for (Folds each : List.of(folds, folds.mergedInto(3))) {
      groups.forEach(
          group -> assertEquals(1, group.stream().map(row -> each.of()[row]).distinct().count()));
    }
    for (int fold = 0; fold < Folds.COUNT; fold++) {
      assertEquals(40, folds.inside(fold).length, 4);
      assertEquals(20, IntStream.of(folds.inside(fold)).filter(row -> duplicate[row]).count(), 5);
    }
  }
}
