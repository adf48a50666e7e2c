package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.ajimi.annotation.report.Dashboard;
import org.ajimi.annotation.report.QuestionBoard;
import org.ajimi.annotation.report.Workload;
import org.ajimi.annotation.ui.Place;
import org.ajimi.annotation.ui.Times;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Matrix;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** The dashboard: each annotator's work, their label mix, and how kappa stands and moves. */
public final class ProgressTab {
  private ProgressTab() {}

  public static void open(Place place) {
    place.load(Dashboard::of, (ledger, board) -> build(place, board));
  }

  private static void build(Place place, Dashboard board) {
    Kit kit = place.kit();
    SashForm split = kit.split(place.body(), SWT.VERTICAL);
    Kit.full(new RowTable<>(kit.card(split, say("Annotators", "作業者")), kit, columns()))
        .show(Rows.of(board.annotators()), "");
    Composite charts = kit.row(split, 3);
    ((GridLayout) charts.getLayout()).makeColumnsEqualWidth = true;
    kit.weigh(split, "progress-tab", 45, 55);
    IntConsumer show =
        index -> Kit.refill(charts, () -> chart(charts, place, board.questions().get(index)));
    place.chooseQuestion(show);
    ExportMenu.add(place);
    show.accept(0);
  }

  private static List<Column<Workload>> columns() {
    return List.of(
        Column.text(
            say("Annotator", "作業者"),
            16,
            work -> work.annotator() + (work.retired() ? say(" (retired)", "（担当終了）") : "")),
        Column.<Workload>number(
                say("Labelled", "完了"),
                24,
                w -> String.format(Locale.ROOT, "%,d / %,d", w.labelled(), w.assigned()))
            .withBar(work -> (double) work.labelled() / Math.max(1, work.assigned())),
        Column.count(say("Skipped", "スキップ"), 8, Workload::skipped),
        Column.count(say("Flagged", "要確認"), 8, Workload::flagged),
        Column.number(
            say("Median pace", "所要時間の中央値"),
            12,
            work ->
                work.pace().isPresent() ? say("%.1f s", "%.1f 秒", work.pace().getAsDouble()) : "–"),
        Column.number(
            say("Gold accuracy", "ゴールド正答率"),
            14,
            work ->
                work.gold().given() == 0
                    ? "–"
                    : Shares.percent(work.gold().accuracy())
                        + " ("
                        + work.gold().right()
                        + "/"
                        + work.gold().given()
                        + ")"),
        Column.number(
            say("Last answer", "最終回答"),
            14,
            work -> work.lastActivity().map(Times::local).orElse("–")));
  }

  private static void chart(Composite row, Place place, QuestionBoard board) {
    Kit kit = place.kit();
    Kit.full(new ChartCanvas(Kit.full(kit.card(row, say("Label mix", "ラベルの内訳"))), kit))
        .show(board.mixChart());
    List<String> names = board.matrix().annotators();
    List<Matrix.Cell> cells = new ArrayList<>();
    for (String one : names) {
      for (String other : names) {
        Optional<Double> kappa =
            one.equals(other) ? Optional.empty() : board.matrix().kappa(one, other);
        cells.add(
            new Matrix.Cell(
                kappa.map(k -> String.format(Locale.ROOT, "%.2f", k)).orElse("–"),
                kappa.orElse(0.0)));
      }
    }
    Composite card = Kit.full(kit.card(row, say("Cohen's κ of each pair", "ペアごとの Cohen の κ")));
    Matrix.Listener tell =
        (i, j) ->
            place
                .workspace()
                .tell(
                    names.get(i)
                        + " × "
                        + names.get(j)
                        + ": κ "
                        + cells.get(i * names.size() + j).text());
    Kit.full(new Matrix(card, kit.theme(), tell)).show(new Matrix.Content("", "", names, cells));
    var trend =
        Kit.full(new ChartCanvas(Kit.full(kit.card(row, say("κ over time", "κ の推移"))), kit));
    if (board.trend().points().isEmpty()) {
      trend.showNothing(say("No item has two labels yet.", "2 人がラベルを付けた項目はまだありません。"));
    } else {
      trend.show(board.trend().chart());
    }
  }
}
