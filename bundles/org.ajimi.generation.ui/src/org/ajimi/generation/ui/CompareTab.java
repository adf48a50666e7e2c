package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.ajimi.charts.Chart;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.generation.runs.Comparison;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Task;
import org.ajimi.ui.Exports;
import org.ajimi.ui.Latest;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The scores of the ticked runs beside the baselines, and their curves laid over each other. */
final class CompareTab {
  private final Studio studio;
  private final Map<Standing, Button> boxes = new LinkedHashMap<>();
  private final RowTable<Comparison.Line> table;
  private final Label about;
  private final ChartCanvas loss;
  private final ChartCanvas score;
  private final Combo scoreKey;
  private final List<Button> actions;
  private final Latest scoring;
  private Optional<Comparison> comparison = Optional.empty();

  static void open(Composite area, Desk desk, List<Standing> all) {
    List<Standing> finished = all.stream().filter(Standing::hasScores).toList();
    if (finished.isEmpty()) {
      desk.offerRun(
          area,
          say("No run has finished yet", "完了した学習はまだありません"),
          say(
              "Finished runs are scored here on recipes that they never saw, beside baselines that need no training.",
              "完了した学習を、学習に使っていないレシピで採点し、学習のいらないベースラインと並べます。"));
    } else {
      new CompareTab(area, desk.studio, finished).compare();
    }
  }

  private CompareTab(Composite area, Studio studio, List<Standing> finished) {
    this.studio = studio;
    Kit kit = studio.kit();
    SashForm rows = kit.split(area, SWT.VERTICAL);
    Composite top = kit.column(rows);
    table = Kit.full(new RowTable<>(Kit.full(kit.card(top, "")), kit, columns(List.of(), false)));
    Composite bar = Kit.wide(kit.row(top, 3));
    about = kit.paragraph(bar, "");
    actions =
        List.of(
            kit.button(
                bar,
                say("Export…", "書き出す…"),
                () ->
                    comparison.ifPresent(
                        it -> Exports.sheet(studio.workspace, "comparison", p -> it.table(false)))),
            kit.button(
                bar,
                say("Blind study…", "ブラインド調査…"),
                () -> StudyDialog.open(studio, ticked().stream().map(Standing::run).toList())));
    SashForm below = kit.split(rows, SWT.HORIZONTAL);
    new Scroller(kit.card(below, say("Runs to compare", "比較する学習")), kit, 1)
        .refill(list -> offer(list, finished));
    loss = Kit.full(new ChartCanvas(kit.card(below, say("Validation loss", "検証損失")), kit));
    Composite card = kit.card(below, "");
    scoreKey =
        kit.choice(kit.heading(card, say("Validation score", "検証スコア")), List.of(), i -> overlay());
    score = Kit.full(new ChartCanvas(card, kit));
    kit.weigh(below, "compare-tab below", 24, 38, 38);
    kit.weigh(rows, "compare-tab rows", 50, 50);
    scoring = new Latest(studio.workspace.jobs(), table);
  }

  /** At first, the runs that were last compared, or else all of the newest one's task. */
  private void offer(Composite list, List<Standing> finished) {
    boolean known = finished.stream().anyMatch(it -> studio.compared.contains(it.name()));
    Task newest = finished.get(finished.size() - 1).run().task();
    for (Standing standing : finished) {
      Button box =
          studio.kit().button(list, SWT.CHECK, standing.name(), () -> tick(standing.run().task()));
      box.setToolTipText(Wording.task(standing.run().task()));
      box.setSelection(
          known ? studio.compared.contains(standing.name()) : standing.run().task() == newest);
      boxes.put(standing, box);
    }
  }

  /** Titles cannot be compared with instructions, so ticking the one clears the other. */
  private void tick(Task task) {
    boxes.forEach(
        (standing, box) -> box.setSelection(box.getSelection() && standing.run().task() == task));
    studio.compared = ticked().stream().map(Standing::name).collect(Collectors.toSet());
    compare();
  }

  private List<Standing> ticked() {
    return boxes.keySet().stream().filter(it -> boxes.get(it).getSelection()).toList();
  }

  private List<String> scoreKeys() {
    return ticked().stream().limit(1).flatMap(it -> it.scoreKeys().stream()).toList();
  }

  private void compare() {
    String[] titles = scoreKeys().stream().map(Wording::score).toArray(String[]::new);
    if (!Arrays.equals(titles, scoreKey.getItems())) {
      scoreKey.setItems(titles);
      scoreKey.select(0);
      scoreKey.requestLayout();
    }
    overlay();
    List<Run> runs = ticked().stream().map(Standing::run).toList();
    if (runs.isEmpty()) {
      scoring.cancel();
      nothing(say("Tick the runs to compare.", "比較する学習を選んでください。"));
      return;
    }
    nothing(say("Scoring…", "採点中…"));
    scoring.run(
        say("Scoring", "採点中"),
        progress -> Comparison.of(studio.project, runs, progress),
        this::show,
        failure -> nothing(failure instanceof Cancelled ? "" : Problem.describe(failure)));
  }

  private void nothing(String why) {
    comparison = Optional.empty();
    actions.forEach(button -> button.setEnabled(false));
    table.show(Rows.of(List.of()), why);
    Kit.setText(about, "");
  }

  private void overlay() {
    if (scoreKeys().isEmpty()) {
      loss.showNothing("");
      score.showNothing("");
      return;
    }
    String key = scoreKeys().get(scoreKey.getSelectionIndex());
    loss.show(Standing.byEpoch(curves(Standing::validationLosses), say("Loss", "損失")));
    score.show(Standing.byEpoch(curves(it -> it.scores(key)), "%"));
  }

  private Map<String, List<Chart.Point>> curves(Function<Standing, List<Chart.Point>> points) {
    Map<String, List<Chart.Point>> curves = new LinkedHashMap<>();
    ticked().forEach(it -> curves.put(it.name(), points.apply(it)));
    return curves;
  }

  private void show(Comparison scored) {
    comparison = Optional.of(scored);
    actions.forEach(button -> button.setEnabled(true));
    boolean mixed = scored.lines().stream().map(Comparison.Line::testSet).distinct().count() > 1;
    table.setColumns(columns(scored.scoreKeys(), mixed));
    table.show(Rows.of(scored.lines()), "");
    Kit.setText(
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

  private static List<Column<Comparison.Line>> columns(List<String> keys, boolean withSet) {
    List<Column<Comparison.Line>> columns = new ArrayList<>();
    columns.add(
        Column.text(
            say("System", "システム"),
            26,
            line -> line.run().isPresent() ? line.system() : Wording.baseline(line.system())));
    columns.add(Column.text(say("Kind", "種類"), 10, CompareTab::kind));
    for (String key : keys) {
      Column<Comparison.Line> column =
          Column.number(Wording.score(key), 11, line -> Wording.value(key, line.scores().get(key)));
      columns.add(
          key.equals(keys.get(0)) ? column.withBar(line -> line.scores().get(key)) : column);
    }
    if (withSet) {
      columns.add(Column.text(say("Held-out set", "評価用データ"), 11, Comparison.Line::testSet));
    }
    return columns;
  }

  private static String kind(Comparison.Line line) {
    if (line.run().isEmpty()) {
      return say("baseline", "ベースライン");
    }
    return line.guarded() ? say("guarded", "ガードあり") : say("unguarded", "ガードなし");
  }
}
