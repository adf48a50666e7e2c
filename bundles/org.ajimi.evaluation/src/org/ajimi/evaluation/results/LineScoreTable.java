package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ajimi.evaluation.metrics.FMeasure;
import org.ajimi.evaluation.metrics.LineScores;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.report.ReportCell;

/** The scores of two files of lines. Each opens the outputs, the lowest first. */
record LineScoreTable(LineScores scores) {
  ResultTable table() {
    ResultTable table =
        new ResultTable(
                "metrics", say("Metrics", "自動評価"), say("Overlap with the references", "参照との重なり"))
            .column("metric", say("Metric", "指標"))
            .column("score", say("F or score", "F 値・スコア"))
            .column("precision", say("Precision", "適合率"))
            .column("recall", say("Recall", "再現率"))
            .note(say("Signature: %s", "署名: %s", scores.tokens().signature()));
    for (LineScores.Score score : scores.scores()) {
      List<Double> figures = score.figures();
      TextMetric metric = score.metric();
      ResultCell name = ResultCell.name(metric.title());
      ResultCell own = cell(figures.get(figures.size() - 1), metric::score);
      table.row(
          own.texts(),
          metric instanceof FMeasure parts
              ? List.of(
                  name,
                  own,
                  cell(figures.get(0), parts::precision),
                  cell(figures.get(1), parts::recall))
              : List.of(name, own, ResultCell.NONE, ResultCell.NONE));
    }
    return table;
  }

  private ResultCell cell(double figure, ToDoubleFunction<List<TextPair>> metric) {
    return ResultCell.number(figure, value -> ReportCell.decimal(value, 4))
        .withTexts(() -> CellText.lowestFirst(scores.pairs(), metric, this::line));
  }

  private CellText line(int index, double score) {
    TextPair pair = scores.pairs().get(index);
    String detail = ReportCell.decimal(score, 4).text() + " · " + pair.reference();
    return new CellText("", "", say("line %d", "%d 行目", index + 1), pair.output(), detail);
  }
}
