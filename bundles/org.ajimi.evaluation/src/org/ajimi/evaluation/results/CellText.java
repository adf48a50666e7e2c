package org.ajimi.evaluation.results;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * A text behind a cell, with its score, answers or check result.
 *
 * @param recipe its recipe's id
 * @param item the study's id for it; empty outside a study
 */
public record CellText(String recipe, String item, String system, String text, String detail) {
  CellText adding(String more) {
    return new CellText(recipe, item, system, text, more + " · " + detail);
  }

  /** A text for each pair, made from its index and its score alone. */
  static List<CellText> lowestFirst(
      List<TextPair> pairs,
      ToDoubleFunction<List<TextPair>> metric,
      BiFunction<Integer, Double, CellText> text) {
    double[] scores = new double[pairs.size()];
    Arrays.parallelSetAll(scores, i -> metric.applyAsDouble(List.of(pairs.get(i))));
    return IntStream.range(0, scores.length)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> scores[i]))
        .map(i -> text.apply(i, scores[i]))
        .toList();
  }

  public static Sheet sheet(List<CellText> titles) {
    return Sheet.of(
        "texts",
        List.of("recipe", "system", "text", "finding"),
        titles,
        it ->
            Json.object()
                .put("recipe", it.recipe)
                .put("system", it.system)
                .put("text", it.text)
                .put("finding", it.detail));
  }
}
