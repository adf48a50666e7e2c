package org.ajimi.detector.validation;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.ajimi.detector.labels.FoldGrouping;
import org.ajimi.detector.labels.LabelledPair;
import org.ajimi.detector.labels.TrainingSet;
import org.ajimi.detector.learning.BinaryConfusion;
import org.ajimi.detector.learning.Folds;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** What a cross-validation found. */
public final class ValidationResults {
  private static final List<String> COLUMNS =
      List.of(
          "features classifier f precision recall brier p_baseline p_paired p_holm p_published"
              .split(" "));

  private final TrainingSet set;
  private final FoldGrouping grouping;
  private final Folds folds;
  private final long seed;
  private final List<ClassifierResult> trials;
  private final List<String> bestSet;
  private final List<ValidationPValues> significance;

  ValidationResults(
      TrainingSet set,
      FoldGrouping grouping,
      Folds folds,
      long seed,
      List<ClassifierResult> trials) {
    this.set = set;
    this.grouping = grouping;
    this.folds = folds;
    this.seed = seed;
    this.trials = List.copyOf(trials);
    bestSet =
        Collections.max(
            sets(),
            Comparator.comparingDouble(
                each -> DoubleStream.of(ValidationPValues.scores(trials, each)).sum()));
    significance = ValidationPValues.of(trials, bestSet);
  }

  public TrainingSet set() {
    return set;
  }

  /** Set by set. */
  public List<ClassifierResult> trials() {
    return trials;
  }

  public List<List<String>> sets() {
    return trials.stream().map(ClassifierResult::features).distinct().toList();
  }

  public List<ClassifierResult> trials(List<String> features) {
    return trials.stream().filter(trial -> trial.features().equals(features)).toList();
  }

  /** The best classifier on the set of features with the best mean F. */
  public ClassifierResult best() {
    return Collections.max(
        trials(bestSet), Comparator.comparingDouble(trial -> trial.confusion().f()));
  }

  public ValidationPValues significance(ClassifierResult trial) {
    return significance.get(trials.indexOf(trial));
  }

  /** What answering "duplicate" every time scores. */
  public BinaryConfusion baseline() {
    return BinaryConfusion.of(set.examples().duplicate(), row -> true);
  }

  public String summary() {
    return say(
        "%s; %d folds %s, seed %d. Always answering \"duplicate\" scores F %.3f.",
        "%s。%3$sの %2$d 分割、シード %4$d。常に「重複」と答えた場合の F 値は %5$.3f です。",
        set.summary(),
        Folds.COUNT,
        grouping.title(),
        seed,
        baseline().f());
  }

  /** A row for each trial, and last the baseline. */
  public Sheet table() {
    return table(ClassifierResult::featureNames);
  }

  /** The same, with long sets of features cut short to fit a terminal. */
  public Sheet narrowTable() {
    return table(ClassifierResult::shortFeatureNames);
  }

  private Sheet table(Function<ClassifierResult, String> name) {
    return new Sheet(
        "scores",
        COLUMNS,
        out -> {
          trials.forEach(trial -> out.accept(row(trial).put("features", name.apply(trial))));
          out.accept(
              scores(
                  Json.object().put("features", "").put("classifier", "always-duplicate"),
                  baseline()));
        });
  }

  public ObjectNode json() {
    ObjectNode json = Json.object().put("pairs", set.pairs().size());
    json.put("duplicates", set.examples().duplicates()).put("folds", Folds.COUNT);
    json.put("grouping", grouping.key()).put("seed", seed).put("digest", set.digest());
    scores(json.putObject("baseline"), baseline());
    bestSet.forEach(json.putArray("best_features")::add);
    ObjectNode grids = json.putObject("grids");
    ArrayNode results = json.putArray("results");
    for (ClassifierResult trial : trials) {
      grids.putArray(trial.classifier().key()).addAll(trial.classifier().grid());
      ObjectNode row = row(trial);
      trial.features().forEach(row.putArray("features")::add);
      row.putArray("settings").addAll(trial.settings());
      results.add(row);
    }
    set.notes().forEach(json.putArray("notes")::add);
    return json;
  }

  /** Every trial's answer for every pair. */
  public Sheet predictions() {
    return answers(trials, trial -> IntStream.range(0, set.pairs().size()).boxed().toList());
  }

  public Sheet mistakes(List<ClassifierResult> of) {
    return answers(of, ClassifierResult::mistakes);
  }

  private Sheet answers(List<ClassifierResult> of, Function<ClassifierResult, List<Integer>> rows) {
    return new Sheet(
        "predictions",
        List.of("features classifier item recipe original label probability fold".split(" ")),
        out ->
            of.forEach(trial -> rows.apply(trial).forEach(row -> out.accept(answer(trial, row)))));
  }

  private ObjectNode answer(ClassifierResult trial, int row) {
    LabelledPair pair = set.pairs().get(row);
    return Json.object()
        .put("features", trial.featureNames())
        .put("classifier", trial.classifier().key())
        .put("item", pair.name())
        .put("recipe", pair.recipe())
        .put("original", pair.original())
        .put("label", set.label(row).key())
        .put("probability", trial.probabilities()[row])
        .put("fold", folds.of()[row] + 1);
  }

  private ObjectNode row(ClassifierResult trial) {
    ValidationPValues tests = significance(trial);
    ObjectNode row = Json.object().putNull("features").put("classifier", trial.classifier().key());
    scores(row, trial.confusion()).put("brier", trial.brier()).put("p_baseline", tests.baseline());
    put(row, "p_paired", tests.paired());
    put(row, "p_holm", tests.holm());
    return put(row, "p_published", tests.published());
  }

  private static ObjectNode scores(ObjectNode row, BinaryConfusion confusion) {
    return put(row.put("f", confusion.f()), "precision", confusion.precision())
        .put("recall", confusion.recall());
  }

  private static ObjectNode put(ObjectNode row, String key, OptionalDouble value) {
    return value.isPresent() ? row.put(key, value.getAsDouble()) : row.putNull(key);
  }
}
