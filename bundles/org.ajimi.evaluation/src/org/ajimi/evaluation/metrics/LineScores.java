package org.ajimi.evaluation.metrics;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.tables.Json;
import org.ajimi.tables.TextFiles;

/** The scores of a file of outputs against a file of references, by every metric. */
public record LineScores(List<TextPair> pairs, TokenKind tokens, List<Score> scores) {
  /** One metric's score, as its figures: precision, recall and F, or else the score alone. */
  public record Score(TextMetric metric, List<Double> figures) {
    static Score of(TextMetric metric, List<TextPair> pairs) {
      double score = MetricColumn.of(metric).score(pairs);
      return new Score(
          metric,
          metric instanceof FMeasure parts
              ? List.of(parts.precision(pairs), parts.recall(pairs), score)
              : List.of(score));
    }
  }

  /** The files have one text a line. An empty line is a text, unless neither file has any more. */
  public static LineScores read(
      Path outputFile, Path referenceFile, TokenKind tokens, Services services, Progress progress) {
    List<String> outputs = TextFiles.lines(outputFile);
    List<String> references = TextFiles.lines(referenceFile);
    int count = Math.max(filled(outputs), filled(references));
    if (outputs.size() < count || references.size() < count) {
      throw Problem.of(
          "%s has %,d lines and %s has %,d. Give one output for each reference, and an empty line where there is none.",
          "%s は %,d 行、%s は %,d 行です。参照 1 行につき出力を 1 行ずつ（出力がなければ空行を）用意してください。",
          outputFile,
          outputs.size(),
          referenceFile,
          references.size());
    }
    if (references.stream().allMatch(String::isBlank)) {
      throw Problem.of("there is no text to score against.", "参照となるテキストがありません。").in(referenceFile);
    }
    List<TextPair> pairs =
        TextPair.of(outputs.subList(0, count), references.subList(0, count), tokens, progress);
    List<TextMetric> metrics = TextMetric.installed(services);
    MetricColumn.refuseRepeated(metrics.stream().map(TextMetric::key), "pairs", "signature");
    return new LineScores(
        pairs, tokens, metrics.parallelStream().map(it -> Score.of(it, pairs)).toList());
  }

  /** The number of lines up to the last that holds text. */
  private static int filled(List<String> lines) {
    int count = lines.size();
    while (count > 0 && lines.get(count - 1).isBlank()) {
      count--;
    }
    return count;
  }

  public ObjectNode toJson() {
    ObjectNode json = Json.object().put("pairs", pairs.size());
    for (Score score : scores) {
      List<Double> figures = score.figures;
      if (score.metric instanceof FMeasure) {
        json.putObject(score.metric.key())
            .put("precision", figures.get(0))
            .put("recall", figures.get(1))
            .put("f", figures.get(2));
      } else {
        json.put(score.metric.key(), figures.get(0));
      }
    }
    return json.put("signature", tokens.signature());
  }

  public String toText() {
    var text = new StringJoiner("\n");
    text.add(say("%,d pairs  precision / recall / F", "%,d 組  適合率 / 再現率 / F 値", pairs.size()));
    for (Score score : scores) {
      var line = new StringJoiner(" / ", "%-8s ".formatted(score.metric.title()), "");
      score.figures.forEach(figure -> line.add(String.format(Locale.ROOT, "%.4f", figure)));
      text.add(line.toString());
    }
    return text.add(tokens.signature()).toString();
  }
}
