package org.ajimi.evaluation.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.ajimi.annotation.report.Cell;
import org.ajimi.stats.Coefficient;
import org.ajimi.tables.Json;

/**
 * One cell of the results.
 *
 * @param value for scripts: not rounded, and not translated
 * @param titles may take a while
 */
public record Finding(Cell cell, JsonNode value, Supplier<List<Evidence>> titles) {
  private static final Supplier<List<Evidence>> OF_THE_ROW = List::of;
  static final Finding NONE = new Finding(Cell.MISSING, NullNode.getInstance(), OF_THE_ROW);

  static Finding name(String key, String wording) {
    return new Finding(Cell.text(wording), TextNode.valueOf(key), OF_THE_ROW);
  }

  static Finding name(String name) {
    return name(name, name);
  }

  static Finding count(int count) {
    return new Finding(Cell.count(count), IntNode.valueOf(count), OF_THE_ROW);
  }

  static Finding number(double value, DoubleFunction<Cell> format) {
    return new Finding(format.apply(value), DoubleNode.valueOf(value), OF_THE_ROW);
  }

  static Finding number(OptionalDouble value, DoubleFunction<Cell> format) {
    return value.isPresent() ? number(value.getAsDouble(), format) : NONE;
  }

  static Finding of(Estimate estimate, DoubleFunction<Cell> format) {
    Cell cell = format.apply(estimate.value());
    ObjectNode json =
        Json.object().put("value", estimate.value()).put("n", estimate.units()).putNull("interval");
    estimate.interval().ifPresent(it -> json.putArray("interval").add(it.low()).add(it.high()));
    return new Finding(
        estimate
            .interval()
            .map(it -> cell.within(format.apply(it.low()), format.apply(it.high())))
            .orElse(cell),
        json,
        OF_THE_ROW);
  }

  static Finding of(Coefficient coefficient, int units) {
    return coefficient
        .measured()
        .map(
            it ->
                of(new Estimate(it.value(), it.interval(), units), value -> Cell.decimal(value, 3)))
        .orElse(NONE);
  }

  static Cell percent(double share) {
    return Cell.decimal(100 * share, 1);
  }

  Finding heated(double depth) {
    return new Finding(cell.heated(depth), value, titles);
  }

  boolean hasOwnTitles() {
    return titles != OF_THE_ROW;
  }

  Finding over(Supplier<List<Evidence>> behind) {
    return new Finding(cell, value, behind);
  }
}
