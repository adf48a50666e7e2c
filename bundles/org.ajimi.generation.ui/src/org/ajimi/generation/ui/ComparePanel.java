package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ajimi.charts.Chart;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.generation.runs.RunComparison;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The scores of the ticked runs beside the baselines, and their curves laid over each other. */
final class ComparePanel {
  private final ModelsState modelsState;
  private final Map<RunSnapshot, Button> boxes = new LinkedHashMap<>();
  private final RowTable<RunComparison.Line> table;
  private final Label about;
  private final ChartCanvas loss;
  private final ChartCanvas score;
  private final Combo scoreKey;
  private final List<Button> actions;
  private final LatestOnlyJob scoring;
  private Optional<RunComparison> comparison = Optional.empty();
  private UnaryOperator<String> labels = key -> key;

  ComparePanel(Composite area, ModelsState modelsState, List<RunSnapshot> finished) {
    this.modelsState = modelsState;
    WidgetFactory widgets = modelsState.widgets();
    SashForm rows = widgets.split(area, SWT.VERTICAL);
    Composite top = widgets.column(rows);
    table =
        WidgetFactory.full(
            new RowTable<>(
                WidgetFactory.full(widgets.card(top, "")), widgets, columns(List.of(), false)));
    Composite bar = WidgetFactory.wide(widgets.row(top, 3));
    about = widgets.paragraph(bar, "");
    actions =
        List.of(
            widgets.button(
                bar,
                say("Export…", "書き出す…"),
                () ->
                    comparison.ifPresent(
                        it ->
                            ExportDialogs.sheet(
                                modelsState.workspace, "comparison", p -> it.table(false)))),
            widgets.button(
                bar,
                say("Blind study…", "ブラインド調査…"),
                () ->
                    StudyDialog.open(
                        modelsState, ticked().stream().map(RunSnapshot::run).toList())));
    SashForm below = widgets.split(rows, SWT.HORIZONTAL);
    new ScrollingColumn(widgets.card(below, say("Runs to compare", "比較する学習")), widgets, 1)
        .refill(list -> offer(list, finished));
    loss =
        WidgetFactory.full(
            new ChartCanvas(widgets.card(below, say("Validation loss", "検証損失")), widgets));
    Composite card = widgets.card(below, "");
    scoreKey =
        widgets.choice(
            widgets.heading(card, say("Validation score", "検証スコア")), List.of(), i -> overlay());
    score = WidgetFactory.full(new ChartCanvas(card, widgets));
    widgets.restoreWeights(below, "compare-tab below", 24, 38, 38);
    widgets.restoreWeights(rows, "compare-tab rows", 50, 50);
    scoring = new LatestOnlyJob(modelsState.workspace.jobs(), table);
  }

  /** At first, the runs that were last compared, or else all of the newest one's task. */
  private void offer(Composite list, List<RunSnapshot> finished) {
    boolean known = finished.stream().anyMatch(it -> modelsState.compared.contains(it.name()));
    String newest = finished.get(finished.size() - 1).run().taskKey();
    for (RunSnapshot snapshot : finished) {
      Button box =
          modelsState
              .widgets()
              .button(list, SWT.CHECK, snapshot.name(), () -> tick(snapshot.run().taskKey()));
      box.setToolTipText(snapshot.run().taskTitle());
      box.setSelection(
          known
              ? modelsState.compared.contains(snapshot.name())
              : snapshot.run().taskKey().equals(newest));
      boxes.put(snapshot, box);
    }
  }

  /** Titles cannot be compared with instructions, so ticking the one clears the other. */
  private void tick(String task) {
    boxes.forEach(
        (snapshot, box) ->
            box.setSelection(box.getSelection() && snapshot.run().taskKey().equals(task)));
    modelsState.compared = ticked().stream().map(RunSnapshot::name).collect(Collectors.toSet());
    compare();
  }

  private List<RunSnapshot> ticked() {
    return boxes.keySet().stream().filter(it -> boxes.get(it).getSelection()).toList();
  }

  private List<String> scoreKeys() {
    return ticked().stream().limit(1).flatMap(it -> it.scoreKeys().stream()).toList();
  }

  void compare() {
    ticked().stream()
        .findFirst()
        .ifPresent(it -> labels = RunComparison.labels(it.run(), modelsState.runs.services()));
    String[] titles = scoreKeys().stream().map(labels).toArray(String[]::new);
    if (!Arrays.equals(titles, scoreKey.getItems())) {
      scoreKey.setItems(titles);
      scoreKey.select(0);
      scoreKey.requestLayout();
    }
    overlay();
    List<TrainingRun> runs = ticked().stream().map(RunSnapshot::run).toList();
    if (runs.isEmpty()) {
      scoring.cancel();
      nothing(say("Tick the runs to compare.", "比較する学習を選んでください。"));
      return;
    }
    nothing(say("Scoring…", "採点中…"));
    scoring.run(
        say("Scoring", "採点中"),
        progress -> RunComparison.of(modelsState.runs, runs, progress),
        this::show,
        failure -> nothing(failure instanceof Cancelled ? "" : Problem.describe(failure)));
  }

  private void nothing(String why) {
    comparison = Optional.empty();
    actions.forEach(button -> button.setEnabled(false));
    table.show(TableRows.of(List.of()), why);
    WidgetFactory.setText(about, "");
  }

  private void overlay() {
    if (scoreKeys().isEmpty()) {
      loss.showNothing("");
      score.showNothing("");
      return;
    }
    String key = scoreKeys().get(scoreKey.getSelectionIndex());
    loss.show(RunSnapshot.byEpoch(curves(RunSnapshot::validationLosses), say("Loss", "損失")));
    score.show(RunSnapshot.byEpoch(curves(it -> it.scores(key)), "%"));
  }

  private Map<String, List<Chart.Point>> curves(Function<RunSnapshot, List<Chart.Point>> points) {
    Map<String, List<Chart.Point>> curves = new LinkedHashMap<>();
    ticked().forEach(it -> curves.put(it.name(), points.apply(it)));
    return curves;
  }

  private void show(RunComparison scored) {
    comparison = Optional.of(scored);
    actions.forEach(button -> button.setEnabled(true));
    boolean mixed = scored.lines().stream().map(RunComparison.Line::testSet).distinct().count() > 1;
    table.setColumns(columns(scored.scoreKeys(), mixed));
    table.show(TableRows.of(scored.lines()), "");
    WidgetFactory.setText(
        about,
        mixed
            ? say(
                "These runs hold out different recipes. Compare only rows of one set.",
                "評価用レシピが学習によって異なります。同じデータの行どうしだけを比べてください。")
            : say(
                "Scored on %,d held-out recipes. The guard holds a text to its recipe's dish and ingredients.",
                "評価用レシピ %,d 件での採点です。ガードは、レシピにない料理名や材料を書かせない仕組みです。",
                scored.lines().get(0).recipes()));
    about.requestLayout();
  }

  private List<TableColumnSpec<RunComparison.Line>> columns(List<String> keys, boolean withSet) {
    List<TableColumnSpec<RunComparison.Line>> columns = new ArrayList<>();
    columns.add(
        TableColumnSpec.text(
            say("System", "システム"),
            26,
            line -> line.run().isPresent() ? line.system() : labels.apply(line.system())));
    columns.add(TableColumnSpec.text(say("Kind", "種類"), 10, ComparePanel::kind));
    for (String key : keys) {
      TableColumnSpec<RunComparison.Line> column =
          TableColumnSpec.number(labels.apply(key), 11, line -> line.shown(key));
      columns.add(
          key.equals(keys.get(0)) ? column.withBar(line -> line.scores().get(key)) : column);
    }
    if (withSet) {
      columns.add(
          TableColumnSpec.text(say("Held-out set", "評価用データ"), 11, RunComparison.Line::testSet));
    }
    return columns;
  }

  private static String kind(RunComparison.Line line) {
    if (line.run().isEmpty()) {
      return say("baseline", "ベースライン");
    }
    return line.guarded() ? say("guarded", "ガードあり") : say("unguarded", "ガードなし");
  }
}
