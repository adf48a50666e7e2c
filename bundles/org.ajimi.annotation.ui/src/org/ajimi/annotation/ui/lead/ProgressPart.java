package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.ajimi.annotation.report.AnnotatorProgress;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.report.QuestionSummary;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.LocalTimeText;
import org.ajimi.annotation.ui.team.CampaignPart;
import org.ajimi.ui.widgets.ChartCanvas;
import org.ajimi.ui.widgets.MatrixView;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** The Progress view: each annotator's work, their label mix, and how kappa stands and moves. */
public final class ProgressPart extends CampaignPart {
  @Override
  protected void build(CampaignSite context) {
    context.load(CampaignDashboard::of, (snapshot, dashboard) -> build(context, dashboard));
  }

  private static void build(CampaignSite context, CampaignDashboard dashboard) {
    WidgetFactory widgets = context.widgets();
    SashForm split = widgets.split(context.body(), SWT.VERTICAL);
    WidgetFactory.full(
            new RowTable<>(widgets.card(split, say("Annotators", "作業者")), widgets, columns()))
        .show(TableRows.of(dashboard.annotators()), "");
    Composite charts = widgets.row(split, 3);
    ((GridLayout) charts.getLayout()).makeColumnsEqualWidth = true;
    widgets.restoreWeights(split, "progress-tab", 45, 55);
    IntConsumer show =
        index ->
            WidgetFactory.refill(
                charts, () -> chart(charts, context, dashboard.questions().get(index)));
    context.chooseQuestion(show);
    ExportMenu.add(context);
    show.accept(0);
  }

  private static List<TableColumnSpec<AnnotatorProgress>> columns() {
    return List.of(
        TableColumnSpec.text(
            say("Annotator", "作業者"),
            16,
            row -> row.annotator() + (row.retired() ? say(" (retired)", "（担当終了）") : "")),
        TableColumnSpec.<AnnotatorProgress>number(
                say("Labelled", "完了"),
                24,
                w -> String.format(Locale.ROOT, "%,d / %,d", w.labelled(), w.assigned()))
            .withBar(row -> (double) row.labelled() / Math.max(1, row.assigned())),
        TableColumnSpec.count(say("Skipped", "スキップ"), 8, AnnotatorProgress::skipped),
        TableColumnSpec.count(say("Flagged", "要確認"), 8, AnnotatorProgress::flagged),
        TableColumnSpec.number(
            say("Median pace", "所要時間の中央値"),
            12,
            row ->
                row.pace().isPresent() ? say("%.1f s", "%.1f 秒", row.pace().getAsDouble()) : "–"),
        TableColumnSpec.number(
            say("Gold accuracy", "ゴールド正答率"),
            14,
            row ->
                row.gold().given() == 0
                    ? "–"
                    : PercentText.percent(row.gold().accuracy())
                        + " ("
                        + row.gold().right()
                        + "/"
                        + row.gold().given()
                        + ")"),
        TableColumnSpec.number(
            say("Last answer", "最終回答"),
            14,
            row -> row.lastActivity().map(LocalTimeText::local).orElse("–")));
  }

  private static void chart(Composite row, CampaignSite context, QuestionSummary summary) {
    WidgetFactory widgets = context.widgets();
    WidgetFactory.full(
            new ChartCanvas(
                WidgetFactory.full(widgets.card(row, say("Label mix", "ラベルの内訳"))), widgets))
        .show(summary.mixChart());
    List<String> names = summary.matrix().annotators();
    List<MatrixView.Cell> cells = new ArrayList<>();
    for (String one : names) {
      for (String other : names) {
        Optional<Double> kappa =
            one.equals(other) ? Optional.empty() : summary.matrix().kappa(one, other);
        cells.add(
            new MatrixView.Cell(
                kappa.map(k -> String.format(Locale.ROOT, "%.2f", k)).orElse("–"),
                kappa.orElse(0.0)));
      }
    }
    Composite card =
        WidgetFactory.full(widgets.card(row, say("Cohen's κ of each pair", "ペアごとの Cohen の κ")));
    MatrixView.Listener showKappa =
        (i, j) ->
            context
                .workspace()
                .showStatus(
                    names.get(i)
                        + " × "
                        + names.get(j)
                        + ": κ "
                        + cells.get(i * names.size() + j).text());
    WidgetFactory.full(new MatrixView(card, widgets.theme(), showKappa))
        .show(new MatrixView.Content("", "", names, cells));
    var trend =
        WidgetFactory.full(
            new ChartCanvas(
                WidgetFactory.full(widgets.card(row, say("κ over time", "κ の推移"))), widgets));
    if (summary.trend().points().isEmpty()) {
      trend.showNothing(say("No item has two labels yet.", "2 人がラベルを付けた項目はまだありません。"));
    } else {
      trend.show(summary.trend().chart());
    }
  }
}
