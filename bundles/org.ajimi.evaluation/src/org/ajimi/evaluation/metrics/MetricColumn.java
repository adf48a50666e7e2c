package org.ajimi.evaluation.metrics;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ajimi.core.Problem;

/** One figure of a metric, as a table of systems has it. */
public record MetricColumn(String key, String heading, ToDoubleFunction<List<TextPair>> figure) {
  public static MetricColumn of(TextMetric metric) {
    return metric instanceof FMeasure
        ? new MetricColumn(metric.key() + "_f", metric.title() + " F", metric::score)
        : new MetricColumn(metric.key(), metric.title(), metric::score);
  }

  /** The heading is the metric's title and then this word for recall. */
  public static MetricColumn recallOf(FMeasure metric, String word) {
    return new MetricColumn(metric.key() + "_recall", metric.title() + " " + word, metric::recall);
  }

  /** Refuses the keys of a table's columns if an added metric or check has taken another's. */
  public static void refuseRepeated(Stream<String> scores, String... others) {
    List<String> keys = Stream.concat(scores, Stream.of(others)).toList();
    for (String key : keys) {
      if (Collections.frequency(keys, key) > 1) {
        throw Problem.of(
            "Two columns of scores have the key \"%s\". Mend or remove the bundle that adds one of them.",
            "スコアの 2 つの列のキーがどちらも「%s」です。一方を追加したバンドルを修正するか、取り除いてください。", key);
      }
    }
  }

  /** Each column's score by its key, in order. */
  public static Map<String, Double> scores(List<MetricColumn> columns, List<TextPair> pairs) {
    Map<String, Double> scores = new LinkedHashMap<>();
    columns.forEach(column -> scores.put(column.key, column.score(pairs)));
    return scores;
  }

  /** Refuses a result that is no number. */
  public double score(List<TextPair> pairs) {
    double score = figure.applyAsDouble(pairs);
    if (!Double.isFinite(score)) {
      throw Problem.of(
          "The metric \"%s\" gave %s. Mend or remove the bundle that adds it.",
          "指標「%s」の結果が %s でした。この指標を追加したバンドルを修正するか、取り除いてください。", key, score);
    }
    return score;
  }
}
