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
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.labels.LabelledPair;
import org.ajimi.detector.learning.Confusion;
import org.ajimi.detector.validation.Figures;
import org.ajimi.detector.validation.Scoreboard;
import org.ajimi.detector.validation.Significance;
import org.ajimi.detector.validation.Trial;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A cross-validation, from the table of feature sets by classifiers down to one mistaken pair. */
final class ScoreTables {
  private final Corpus corpus;
  private final Scoreboard board;
  private final Map<String, String> titles = new HashMap<>();
  private final RowTable<Optional<Trial>> classifiers;
  private final ChartCards charts;
  private final Label heading;
  private final RowTable<Mistake> mistakes;
  private final PairPane pair;

  private record Mistake(LabelledPair pair, double probability) {}

  ScoreTables(Composite parent, Kit kit, Corpus corpus, Scoreboard board) {
    this.corpus = corpus;
    this.board = board;
    Requests.installed().columns().forEach(column -> titles.put(column.name(), column.title()));
    SashForm split = kit.split(parent, SWT.HORIZONTAL);
    SashForm left = kit.split(split, SWT.VERTICAL);
    var sets =
        Kit.full(
            new RowTable<>(
                kit.card(left, say("F by features and classifier", "特徴量と分類器ごとの F 値")),
                kit,
                setColumns()));
    classifiers =
        Kit.full(
            new RowTable<>(
                kit.card(
                    left, say("The chosen features, tested against the best", "選んだ特徴量（最良の組との検定）")),
                kit,
                classifierColumns()));
    charts = new ChartCards(left, kit, new Figures(board, board.best().features()), this::title);
    SashForm right = kit.split(split, SWT.VERTICAL);
    Composite card = kit.card(right, say("Mistakes", "誤判定"));
    heading = (Label) card.getChildren()[0];
    mistakes = Kit.full(new RowTable<>(card, kit, mistakeColumns()));
    pair = new PairPane(right, kit, corpus);
    kit.weigh(left, "score-tables left", 30, 26, 44);
    kit.weigh(right, "score-tables right", 30, 70);
    kit.weigh(split, "score-tables", 52, 48);
    sets.onSelect(this::showSet);
    classifiers.onSelect(this::showMistakes);
    mistakes.onSelect(mistake -> open(mistake.pair));
    sets.show(Rows.of(board.sets()), "");
    parent.layout(true, true);
    sets.select(board.sets().indexOf(board.best().features()));
  }

  Scoreboard board() {
    return board;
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

  private List<Column<List<String>>> setColumns() {
    List<Column<List<String>>> columns = new ArrayList<>();
    columns.add(Column.text(say("Features", "特徴量"), 50, this::title));
    List<Trial> first = board.trials(board.sets().get(0));
    for (Trial trial : first) {
      ToDoubleFunction<List<String>> f =
          set -> board.trials(set).get(first.indexOf(trial)).confusion().f();
      columns.add(
          Column.<List<String>>number(
                  trial.classifier().title(), 12, set -> Decimals.of(f.applyAsDouble(set)))
              .withBar(f));
    }
    columns.add(
        Column.number(
            say("p, as published", "p（論文の方法）"),
            20,
            set -> Decimals.p(board.significance(board.trials(set).get(0)).published())));
    return columns;
  }

  /** The row with no trial is the baseline. */
  private List<Column<Optional<Trial>>> classifierColumns() {
    Function<Optional<Trial>, Confusion> counts =
        row -> row.map(Trial::confusion).orElse(board.baseline());
    return List.of(
        Column.text(
            say("Classifier", "分類器"),
            22,
            row ->
                row.map(trial -> trial.classifier().title())
                    .orElse(say("Always duplicate", "常に重複"))),
        Column.number(say("F", "F 値"), 10, row -> Decimals.of(counts.apply(row).f())),
        Column.number(
            say("Precision", "適合率"), 13, row -> Decimals.of(counts.apply(row).precision())),
        Column.number(say("Recall", "再現率"), 11, row -> Decimals.of(counts.apply(row).recall())),
        test(say("p, paired", "p（対応あり）"), Significance::paired),
        test(say("p, Holm", "p（Holm）"), Significance::holm),
        test(say("p, baseline", "p（対基準）"), tests -> OptionalDouble.of(tests.baseline())));
  }

  private Column<Optional<Trial>> test(String title, Function<Significance, OptionalDouble> p) {
    return Column.number(
        title,
        16,
        row -> Decimals.p(row.map(board::significance).map(p).orElse(OptionalDouble.empty())));
  }

  private static List<Column<Mistake>> mistakeColumns() {
    return List.of(
        Column.<Mistake>number(say("Probability", "確率"), 20, row -> Decimals.of(row.probability))
            .withBar(Mistake::probability),
        Column.text(say("Label", "ラベル"), 18, row -> row.pair.label().orElseThrow().title()),
        Column.text(say("Item", "項目"), 12, row -> row.pair.name()),
        Column.text(say("Original", "オリジナル"), 25, row -> row.pair.original()),
        Column.text(say("Candidate", "重複候補"), 25, row -> row.pair.recipe()));
  }

  private void showSet(List<String> features) {
    List<Trial> trials = board.trials(features);
    charts.show(new Figures(board, features));
    classifiers.show(
        Rows.of(
            Stream.concat(trials.stream().map(Optional::of), Stream.of(Optional.<Trial>empty()))
                .toList()),
        "");
    classifiers.select(
        trials.indexOf(
            Collections.max(trials, Comparator.comparingDouble(trial -> trial.confusion().f()))));
  }

  private void showMistakes(Optional<Trial> chosen) {
    List<Mistake> rows = new ArrayList<>();
    chosen.ifPresent(
        trial ->
            trial
                .mistakes()
                .forEach(
                    row ->
                        rows.add(
                            new Mistake(
                                board.set().pairs().get(row), trial.probabilities()[row]))));
    Kit.setText(
        heading,
        chosen
            .map(
                trial ->
                    say(
                        "Mistakes of %s: %,d",
                        "%s の誤判定: %,d 組", trial.classifier().title(), rows.size()))
            .orElse(say("Mistakes", "誤判定")));
    pair.clear();
    mistakes.show(
        Rows.of(rows),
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
