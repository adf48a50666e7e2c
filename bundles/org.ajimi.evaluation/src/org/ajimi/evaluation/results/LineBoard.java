package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ajimi.annotation.report.Cell;
import org.ajimi.evaluation.metrics.LinePairs;
import org.ajimi.evaluation.metrics.Rouge;
import org.ajimi.evaluation.metrics.TextScores;

/** The scores of two files of lines. Each opens the outputs, the lowest first. */
record LineBoard(LinePairs pairs, TextScores scores) {
  Board board() {
    Board board =
        new Board("metrics", say("Metrics", "自動評価"), say("Overlap with the references", "参照との重なり"))
            .column("metric", say("Metric", "指標"))
            .column("score", say("F or score", "F 値・スコア"))
            .column("precision", say("Precision", "適合率"))
            .column("recall", say("Recall", "再現率"))
            .note(say("Signature: %s", "署名: %s", scores.tokens().signature()));
    rouge(board, "ROUGE-1", TextScores::rouge1);
    rouge(board, "ROUGE-2", TextScores::rouge2);
    rouge(board, "ROUGE-L", TextScores::rougeL);
    single(board, "BLEU-1", TextScores::bleu1);
    single(board, "BLEU-2", TextScores::bleu2);
    single(board, "BLEU-4", TextScores::bleu4);
    single(board, "chrF", TextScores::chrf);
    return board;
  }

  private void rouge(Board board, String name, Function<TextScores, Rouge> kind) {
    Finding f = cell(it -> kind.apply(it).f());
    board.row(
        f.titles(),
        List.of(
            Finding.name(name),
            f,
            cell(it -> kind.apply(it).precision()),
            cell(it -> kind.apply(it).recall())));
  }

  private void single(Board board, String name, ToDoubleFunction<TextScores> metric) {
    Finding score = cell(metric);
    board.row(score.titles(), List.of(Finding.name(name), score, Finding.NONE, Finding.NONE));
  }

  private Finding cell(ToDoubleFunction<TextScores> metric) {
    return Finding.number(metric.applyAsDouble(scores), value -> Cell.decimal(value, 4))
        .over(() -> lowestFirst(metric));
  }

  private List<Evidence> lowestFirst(ToDoubleFunction<TextScores> metric) {
    double[] values = new double[scores.pairs()];
    Arrays.parallelSetAll(
        values,
        i ->
            metric.applyAsDouble(
                TextScores.of(pairs.outputs().get(i), pairs.references().get(i), scores.tokens())));
    return IntStream.range(0, values.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> values[i]))
        .map(
            i ->
                new Evidence(
                    "",
                    "",
                    say("line %d", "%d 行目", i + 1),
                    pairs.outputs().get(i),
                    Cell.decimal(values[i], 4).text() + " · " + pairs.references().get(i)))
        .toList();
  }
}
