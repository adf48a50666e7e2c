package org.ajimi.annotation.report;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.annotation.agreement.AgreementReport;
import org.ajimi.stats.Coefficient;

/** The tables that cover every question. */
final class OverviewTables {
  private OverviewTables() {}

  static ReportTable agreement(Dashboard dashboard) {
    List<List<Cell>> rows = new ArrayList<>();
    for (QuestionBoard board : dashboard.questions()) {
      AgreementReport report = board.agreement();
      Coefficient kappa = report.get(report.headline());
      rows.add(
          List.of(
              Cell.text(board.question().getName()),
              Cell.count(report.items()),
              Cell.percent(report.observed()),
              Cell.text(report.headline().title()),
              Cell.of(kappa),
              interval(kappa),
              report.strength().map(it -> Cell.text(it.wording())).orElse(Cell.MISSING)));
    }
    return new ReportTable(
        "agreement",
        say("Agreement before adjudication", "裁定前の一致度"),
        List.of(
            say("Question", "質問"),
            say("Items", "項目数"),
            say("Observed (%%)", "観測一致率 (%%)"),
            say("Measure", "指標"),
            say("Value", "値"),
            intervalHeading(),
            say("Strength", "目安")),
        rows,
        List.of(
            say(
                "Over the items with two labels or more, without gold and practice items. Strength is in the words of Landis and Koch.",
                "2 人以上がラベルを付けた項目が対象で、正解付きの項目と練習項目は除きます。目安は Landis と Koch の区分です。")));
  }

  static String intervalHeading() {
    return say("95%% interval", "95%% 信頼区間");
  }

  static Cell interval(Coefficient coefficient) {
    return coefficient
        .measured()
        .flatMap(Coefficient.Measured::interval)
        .map(it -> Cell.text(say("%.3f to %.3f", "%.3f ～ %.3f", it.low(), it.high())))
        .orElse(Cell.MISSING);
  }

  static ReportTable annotators(Dashboard dashboard) {
    return new ReportTable(
        "annotators",
        say("Annotators", "作業者"),
        List.of(
            say("Annotator", "作業者"),
            say("Assigned", "担当"),
            say("Labelled", "完了"),
            say("Skipped", "スキップ"),
            say("Flagged", "要確認"),
            say("Pace (s)", "所要 (秒)"),
            say("Gold (%%)", "正解率 (%%)"),
            say("Last activity", "最終作業")),
        dashboard.annotators().stream().map(OverviewTables::row).toList(),
        List.of(
            say(
                "Counts are of items. Pace is the median time for an item, and gold is the accuracy on hidden gold items.",
                "件数は項目単位です。所要は 1 項目あたりの中央値、正解率は伏せて出題した正解付きの項目での値です。")));
  }

  private static List<Cell> row(Workload it) {
    return List.of(
        Cell.text(it.retired() ? say("%s (retired)", "%s（終了）", it.annotator()) : it.annotator()),
        Cell.count(it.assigned()),
        Cell.count(it.labelled()),
        Cell.count(it.skipped()),
        Cell.count(it.flagged()),
        Cell.decimal(it.pace(), 1),
        Cell.percent(it.gold().accuracy()),
        it.lastActivity().map(Cell::time).orElse(Cell.MISSING));
  }
}
