package org.ajimi.detector.labels;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.learning.Folds;
import org.ajimi.detector.learning.LabelledRows;
import org.ajimi.duplicates.RecipeIds;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.tables.Headers;

/**
 * Gives labelled pairs their features: from the table where it has the column, and else measured.
 *
 * @param corpus empty where there is no project
 */
public record TrainingSetBuilder(
    LabelledPairs labels, Optional<Corpus> corpus, PairFeatures installed) {
  /**
   * With no features named, it takes the default ones and the paper's, as far as it can get them.
   */
  public TrainingSet run(List<String> named, Progress progress) {
    requireEnough(unfilled(settled(), 0));
    TrainingSet set =
        ofAnySize(named.isEmpty() ? usual() : named.stream().distinct().toList(), progress);
    requireValues(set, named);
    return set;
  }

  /** Whether the table has these features, or they can be measured. */
  public boolean canGive(List<String> features) {
    return canMeasure() || features.stream().allMatch(labels::has);
  }

  private List<LabelledPair> settled() {
    List<LabelledPair> pairs =
        labels.pairs().stream().filter(pair -> pair.label().isPresent()).toList();
    if (pairs.isEmpty()) {
      throw Problem.of(
          "There are no labels to learn from. Label some pairs in a campaign, or give a table of labelled pairs.",
          "学習に使えるラベルがありません。キャンペーンでペアにラベルを付けるか、ラベル付きの表を指定してください。");
    }
    return pairs;
  }

  private static LabelledRows unfilled(List<LabelledPair> pairs, int features) {
    boolean[] duplicate = new boolean[pairs.size()];
    for (int row = 0; row < duplicate.length; row++) {
      duplicate[row] = pairs.get(row).label().orElseThrow().isDuplicate();
    }
    return new LabelledRows(new double[pairs.size()][features], duplicate);
  }

  /** One label is enough, and a feature may be unknown throughout. */
  public TrainingSet ofAnySize(List<String> features, Progress progress) {
    List<LabelledPair> pairs = settled();
    LabelledRows examples = unfilled(pairs, features.size());
    List<String> notes = new ArrayList<>(labels.notes());
    if (pairs.size() < labels.pairs().size()) {
      notes.add(
          say(
              "Pairs with no settled label, left out: %,d.",
              "ラベルが確定していない %,d 組を除きました。", labels.pairs().size() - pairs.size()));
    }
    List<FeatureColumn> missing = toMeasure(features);
    List<String> authors = pairs.stream().map(pair -> pair.cell(LabelFile.AUTHOR)).toList();
    Optional<FeatureTable> measured = Optional.empty();
    if (canMeasure() && !(missing.isEmpty() && labels.has(LabelFile.AUTHOR))) {
      var ids = new RecipeIds(corpus.orElseThrow(), progress);
      List<RecipePair> numbers = pairs.stream().map(pair -> pair.in(ids)).toList();
      measured = Optional.of(installed.measure(corpus.orElseThrow(), numbers, missing, progress));
      notes.addAll(measured.get().notes());
      if (!labels.has(LabelFile.AUTHOR)) {
        authors = numbers.stream().map(pair -> ids.posting(pair.recipe()).author()).toList();
      }
    }
    fill(examples, features, pairs, measured);
    return new TrainingSet(labels.source(), pairs, authors, List.copyOf(features), examples, notes);
  }

  private void fill(
      LabelledRows examples,
      List<String> features,
      List<LabelledPair> pairs,
      Optional<FeatureTable> measured) {
    for (int column = 0; column < features.size(); column++) {
      String name = features.get(column);
      Optional<NumberColumn> given =
          labels.has(name) ? Optional.of(NumberColumn.of(name, pairs)) : Optional.empty();
      for (int row = 0; row < pairs.size(); row++) {
        OptionalDouble value =
            given.isPresent()
                ? given.get().value(pairs.get(row))
                : measured.orElseThrow().value(row, name);
        examples.rows()[row][column] = value.orElse(Double.NaN);
      }
    }
  }

  /** Of these features, the ones that a detector learns from by default; all if none of them is. */
  public List<String> defaultsAmong(List<String> features) {
    List<String> defaults =
        installed.defaults().stream().map(FeatureColumn::name).filter(features::contains).toList();
    return defaults.isEmpty() ? features : defaults;
  }

  private boolean canMeasure() {
    return corpus.isPresent() && labels.pairs().stream().allMatch(LabelledPair::namesRecipes);
  }

  private List<String> usual() {
    Set<String> usual =
        new LinkedHashSet<>(
            List.of(FeatureColumn.TEXT, FeatureColumn.IMAGE, FeatureColumn.MORPHEMES));
    installed.defaults().forEach(column -> usual.add(column.name()));
    List<String> measurable =
        canMeasure() ? installed.columns().stream().map(FeatureColumn::name).toList() : List.of();
    return usual.stream().filter(name -> labels.has(name) || measurable.contains(name)).toList();
  }

  private List<FeatureColumn> toMeasure(List<String> features) {
    if (features.stream().anyMatch(name -> Headers.key(name).equals("label"))) {
      throw Problem.of("The label cannot be a feature.", "ラベルは特徴量にできません。");
    }
    List<String> missing = features.stream().filter(name -> !labels.has(name)).toList();
    if (!canMeasure() && (features.isEmpty() || !missing.isEmpty())) {
      throw Problem.of(
          "%s has no column \"%s\". Name its columns as the features (--features), or give it recipe and original and use it in their project (-p).",
          "%s に列「%s」がありません。その表の列を特徴量に指定する（--features）か、recipe と original の列を用意して、そのプロジェクトで使ってください（-p）。",
          labels.source(),
          missing.stream().findFirst().orElse(FeatureColumn.TEXT));
    }
    return installed.named(missing);
  }

  private static void requireEnough(LabelledRows examples) {
    int duplicates = examples.duplicates();
    int distinct = examples.size() - duplicates;
    if (duplicates == 0 || distinct == 0) {
      throw Problem.of(
          "All %,d labels are of one class (%s), and a detector needs both. Label pairs from across the similarity bands.",
          "%,d 件のラベルがすべて同じクラス（%s）です。検出器には両方が必要です。さまざまな類似度帯のペアにラベルを付けてください。",
          examples.size(),
          distinct == 0 ? say("duplicate", "重複") : PairLabel.DISTINCT.title());
    }
    if (Math.min(duplicates, distinct) < Folds.COUNT) {
      throw Problem.of(
          "There are too few labels: %,d duplicate and %,d distinct. Label more, until there are at least %d of each.",
          "ラベルが足りません（重複 %,d 組、非重複 %,d 組）。それぞれ %d 組以上になるまでラベルを付けてください。",
          duplicates,
          distinct,
          Folds.COUNT);
    }
  }

  private static void requireValues(TrainingSet set, List<String> named) {
    List<String> known = set.known();
    for (String name : known.isEmpty() ? set.features() : named) {
      if (!known.contains(name)) {
        throw Problem.of(
            "%s is unknown for every labelled pair. Choose other features.",
            "%s はラベル付きのどのペアでも不明です。別の特徴量を選んでください。", name);
      }
    }
  }
}
