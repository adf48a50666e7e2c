package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.labels.LabelledPair;
import org.ajimi.detector.learning.BinaryConfusion;
import org.ajimi.detector.validation.ClassifierResult;
import org.ajimi.detector.validation.ValidationCharts;
import org.ajimi.detector.validation.ValidationPValues;
import org.ajimi.detector.validation.ValidationResults;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A cross-validation, from the table of feature sets by classifiers down to one mistaken pair. */
final class ScoreTables {
  private final Corpus corpus;
  private final ValidationResults results;
  private final Map<String, String> titles = new HashMap<>();
  private final RowTable<Optional<ClassifierResult>> classifiers;
  private final ChartCards charts;
  private final Label heading;
  private final RowTable<Mistake> mistakes;
  private final PairPane pair;

  private record Mistake(LabelledPair pair, double probability) {}

  ScoreTables(
      Composite parent,
      WidgetFactory widgets,
      Services services,
      Corpus corpus,
      ValidationResults results) {
    this.corpus = corpus;
    this.results = results;
    PairFeatures.installed(services)
        .columns()
        .forEach(column -> titles.put(column.name(), column.title()));
    SashForm split = widgets.split(parent, SWT.HORIZONTAL);
    SashForm left = widgets.split(split, SWT.VERTICAL);
    var sets =
        WidgetFactory.full(
            new RowTable<>(
                widgets.card(left, say("F by features and classifier", "特徴量と分類器ごとの F 値")),
                widgets,
                setColumns()));
    classifiers =
        WidgetFactory.full(
            new RowTable<>(
                widgets.card(
                    left, say("The chosen features, tested against the best", "選んだ特徴量（最良の組との検定）")),
                widgets,
                classifierColumns()));
    charts =
        new ChartCards(
            left, widgets, new ValidationCharts(results, results.best().features()), this::title);
    SashForm right = widgets.split(split, SWT.VERTICAL);
    Composite card = widgets.card(right, say("Mistakes", "誤判定"));
    heading = (Label) card.getChildren()[0];
    mistakes = WidgetFactory.full(new RowTable<>(card, widgets, mistakeColumns()));
    pair = new PairPane(right, widgets, corpus);
    widgets.restoreWeights(left, "score-tables left", 30, 26, 44);
    widgets.restoreWeights(right, "score-tables right", 30, 70);
    widgets.restoreWeights(split, "score-tables", 52, 48);
    sets.onSelect(this::showSet);
    classifiers.onSelect(this::showMistakes);
    mistakes.onSelect(mistake -> open(mistake.pair));
    sets.show(TableRows.of(results.sets()), "");
    parent.layout(true, true);
    sets.select(results.sets().indexOf(results.best().features()));
  }

  ChartCards charts() {
    return charts;
  }

  private String title(String feature) {
    return titles.getOrDefault(feature, feature);
  }

  private String title(List<String> features) {
    String names = features.stream().map(this::title).collect(Collectors.joining(" + "));
    return features.size() > 3
        ? say("%d features: %s", "特徴量 %d 個: %s", features.size(), names)
        : names;
  }

  private List<TableColumnSpec<List<String>>> setColumns() {
    List<TableColumnSpec<List<String>>> columns = new ArrayList<>();
    columns.add(TableColumnSpec.text(say("Features", "特徴量"), 50, this::title));
    List<ClassifierResult> first = results.trials(results.sets().get(0));
    for (ClassifierResult result : first) {
      ToDoubleFunction<List<String>> f =
          set -> results.trials(set).get(first.indexOf(result)).confusion().f();
      columns.add(
          TableColumnSpec.<List<String>>number(
                  result.classifier().title(), 12, set -> DecimalText.of(f.applyAsDouble(set)))
              .withBar(f));
    }
    columns.add(
        TableColumnSpec.number(
            say("p, as published", "p（論文の方法）"),
            20,
            set -> DecimalText.p(results.significance(results.trials(set).get(0)).published())));
    return columns;
  }

  /** The row with no result is the baseline. */
  private List<TableColumnSpec<Optional<ClassifierResult>>> classifierColumns() {
    Function<Optional<ClassifierResult>, BinaryConfusion> counts =
        row -> row.map(ClassifierResult::confusion).orElse(results.baseline());
    return List.of(
        TableColumnSpec.text(
            say("Classifier", "分類器"),
            22,
            row ->
                row.map(result -> result.classifier().title())
                    .orElse(say("Always duplicate", "常に重複"))),
        TableColumnSpec.number(say("F", "F 値"), 10, row -> DecimalText.of(counts.apply(row).f())),
        TableColumnSpec.number(
            say("Precision", "適合率"), 13, row -> DecimalText.of(counts.apply(row).precision())),
        TableColumnSpec.number(
            say("Recall", "再現率"), 11, row -> DecimalText.of(counts.apply(row).recall())),
        test(say("p, paired", "p（対応あり）"), ValidationPValues::paired),
        test(say("p, Holm", "p（Holm）"), ValidationPValues::holm),
        test(say("p, baseline", "p（対基準）"), tests -> OptionalDouble.of(tests.baseline())));
  }

  private TableColumnSpec<Optional<ClassifierResult>> test(
      String title, Function<ValidationPValues, OptionalDouble> p) {
    return TableColumnSpec.number(
        title,
        16,
        row -> DecimalText.p(row.map(results::significance).map(p).orElse(OptionalDouble.empty())));
  }

  private static List<TableColumnSpec<Mistake>> mistakeColumns() {
    return List.of(
        TableColumnSpec.<Mistake>number(
                say("Probability", "確率"), 20, row -> DecimalText.of(row.probability))
            .withBar(Mistake::probability),
        TableColumnSpec.text(
            say("Label", "ラベル"), 18, row -> row.pair.label().orElseThrow().title()),
        TableColumnSpec.text(say("Item", "項目"), 12, row -> row.pair.name()),
        TableColumnSpec.text(say("Original", "オリジナル"), 25, row -> row.pair.original()),
        TableColumnSpec.text(say("Candidate", "重複候補"), 25, row -> row.pair.recipe()));
  }

  private void showSet(List<String> features) {
    List<ClassifierResult> setResults = results.trials(features);
    charts.show(new ValidationCharts(results, features));
    classifiers.show(
        TableRows.of(
            Stream.concat(
                    setResults.stream().map(Optional::of),
                    Stream.of(Optional.<ClassifierResult>empty()))
                .toList()),
        "");
    classifiers.select(
        setResults.indexOf(
            Collections.max(
                setResults, Comparator.comparingDouble(result -> result.confusion().f()))));
  }

  private void showMistakes(Optional<ClassifierResult> chosen) {
    List<Mistake> rows = new ArrayList<>();
    chosen.ifPresent(
        result ->
            result
                .mistakes()
                .forEach(
                    row ->
                        rows.add(
                            new Mistake(
                                results.set().pairs().get(row), result.probabilities()[row]))));
    WidgetFactory.setText(
        heading,
        chosen
            .map(
                result ->
                    say(
                        "Mistakes of %s: %,d",
                        "%s の誤判定: %,d 組", result.classifier().title(), rows.size()))
            .orElse(say("Mistakes", "誤判定")));
    pair.clear();
    mistakes.show(
        TableRows.of(rows),
        chosen.isPresent()
            ? say("It got every pair right.", "すべてのペアを正しく判定しました。")
            : say("The baseline is wrong on every distinct pair.", "この基準は、非重複のペアをすべて間違えます。"));
    mistakes.select(0);
  }

  private void open(LabelledPair chosen) {
    if (chosen.namesRecipes()) {
      pair.show(() -> List.of(corpus.get(chosen.original()), corpus.get(chosen.recipe())));
    }
  }
}
