package org.ajimi.detector.learning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;

/** A classifier fitted with the best setting of its grid, with its scaling and calibration. */
public final class FittedModel {
  /** A pair with a higher probability is a duplicate. */
  public static final double THRESHOLD = 0.5;

  private static final int INNER_FOLDS = 3;

  private final Classifier classifier;
  private final JsonNode setting;
  private final FeatureScaling scaling;
  private final FittedClassifier fitted;
  private final PlattCalibration calibration;

  private FittedModel(
      Classifier classifier,
      JsonNode setting,
      FeatureScaling scaling,
      FittedClassifier fitted,
      PlattCalibration calibration) {
    this.classifier = classifier;
    this.setting = setting;
    this.scaling = scaling;
    this.fitted = fitted;
    this.calibration = calibration;
  }

  /**
   * Searches the grid for the best mean F over three inner folds, which are the given folds merged
   * round-robin. The scores of that search also calibrate the result.
   */
  public static FittedModel fit(
      Classifier classifier, LabelledRows examples, Folds folds, long seed, Progress progress) {
    ClassifierLearner learner = classifier.learner(examples.width());
    Folds inner = folds.mergedInto(INNER_FOLDS);
    double[][] scores = new double[learner.grid().size()][examples.size()];
    double[] sumOfF = new double[scores.length];
    for (int fold = 0; fold < INNER_FOLDS; fold++) {
      LabelledRows training = withBothClasses(examples.rows(inner.outside(fold)));
      var scaling = FeatureScaling.of(training);
      List<FittedClassifier> fittedGrid =
          learner.fitGrid(training.map(scaling::apply), seed, progress);
      int[] held = inner.inside(fold);
      LabelledRows test = examples.rows(held).map(scaling::apply);
      for (int setting = 0; setting < scores.length; setting++) {
        double[] tested =
            Stream.of(test.rows()).mapToDouble(fittedGrid.get(setting)::score).toArray();
        sumOfF[setting] += BinaryConfusion.of(test.duplicate(), row -> tested[row] > 0).f();
        for (int i = 0; i < held.length; i++) {
          scores[setting][held[i]] = tested[i];
        }
      }
    }
    int best =
        IntStream.range(0, sumOfF.length)
            .reduce((a, b) -> sumOfF[b] > sumOfF[a] ? b : a)
            .orElseThrow();
    var scaling = FeatureScaling.of(examples);
    return new FittedModel(
        classifier,
        learner.grid().get(best),
        scaling,
        learner.fit(examples.map(scaling::apply), best, seed, progress),
        PlattCalibration.of(scores[best], examples));
  }

  /**
   * This model with a {@link Correction} from more labels, or empty if they give no clear gain. It
   * must be monotone.
   *
   * @param examples with this model's features, and after them any others
   */
  public Optional<FittedModel> refined(LabelledRows examples, Folds folds, Progress progress) {
    int features = scaling.means().length;
    FeatureScaling wider = scaling.extendedTo(examples);
    MonotoneModel start = ((MonotoneModel) fitted).widened(features, examples.width() - features);
    return Correction.of(start, examples.map(wider::apply), folds, progress)
        .map(
            correction ->
                new FittedModel(
                    classifier,
                    Json.object().put("penalty", correction.penalty()),
                    wider,
                    start.plus(correction.weights()),
                    calibration));
  }

  private static LabelledRows withBothClasses(LabelledRows examples) {
    if (examples.duplicates() == 0 || examples.duplicates() == examples.size()) {
      throw Problem.of(
          "One class has too few authors to be in every fold. Label more pairs, or use folds by pair.",
          "一方のクラスの投稿者が少なく、すべての分割に入りません。ラベルを増やすか、ペア単位で分割してください。");
    }
    return examples;
  }

  public Classifier classifier() {
    return classifier;
  }

  /** What the search chose. */
  public JsonNode setting() {
    return setting;
  }

  /** That a pair is a duplicate. NaN stands for an unknown value. */
  public double probability(double[] values) {
    return PlattCalibration.logistic(logOdds(values));
  }

  /** For each feature, how far the log-odds would fall if its value were the training mean. */
  public double[] contributions(double[] values) {
    double whole = logOdds(values);
    double[] contributions = new double[values.length];
    for (int i = 0; i < values.length; i++) {
      double[] typical = values.clone();
      typical[i] = scaling.means()[i];
      contributions[i] = whole - logOdds(typical);
    }
    return contributions;
  }

  private double logOdds(double[] values) {
    return calibration.logOdds(fitted.score(scaling.apply(values)));
  }

  public ObjectNode json() {
    ObjectNode json = Json.object().put("classifier", classifier.key());
    json.set("setting", setting);
    json.set("scaling", scaling.json());
    json.set("calibration", calibration.json());
    return json.set("parameters", fitted.json());
  }

  /** A Problem unless it is a whole model of so many features. */
  public static FittedModel read(JsonNode json, int features) {
    Optional<Classifier> classifier =
        Stream.of(Classifier.values())
            .filter(each -> each.key().equals(json.path("classifier").asText()))
            .findFirst();
    ModelArraysJson.require(classifier.isPresent() && features > 0);
    var scaling = FeatureScaling.read(json.path("scaling"), features);
    return new FittedModel(
        classifier.orElseThrow(),
        json.path("setting"),
        scaling,
        classifier.orElseThrow().learner(features).read(json.path("parameters"), scaling.inputs()),
        PlattCalibration.read(json.path("calibration")));
  }
}
