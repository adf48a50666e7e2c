package org.ajimi.dictionary.ingredients.parsing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ajimi.core.Ingredient;
import org.ajimi.dictionary.ingredients.lines.Measure;

/** Parsed lines as rows: one for each ingredient, and one without a name for a heading. */
public final class ParsedRows {
  public static final List<String> COLUMNS =
      List.of("line", "name", "canonical", "quantity", "quantity_max", "unit", "grams");

  private ParsedRows() {}

  /** Each row starts as the supplier gives it, which may put other columns first. */
  static void add(
      Ingredient line,
      IngredientParser parser,
      Supplier<ObjectNode> start,
      Consumer<ObjectNode> rows) {
    String written = line.amount().isBlank() ? line.name() : line.name() + " " + line.amount();
    List<ParsedIngredient> parsed = parser.parse(line);
    if (parsed.isEmpty()) {
      ObjectNode row = start.get().put("line", written);
      COLUMNS.subList(1, COLUMNS.size()).forEach(row::putNull);
      rows.accept(row);
    }
    parsed.forEach(ingredient -> rows.accept(put(ingredient, start.get().put("line", written))));
  }

  private static ObjectNode put(ParsedIngredient ingredient, ObjectNode row) {
    Optional<Measure> measure = ingredient.measure();
    OptionalDouble none = OptionalDouble.empty();
    row.put("name", ingredient.name()).put("canonical", ingredient.canonical());
    put(row, "quantity", measure.map(it -> OptionalDouble.of(it.quantity())).orElse(none), 1e6);
    put(row, "quantity_max", measure.map(Measure::maximum).orElse(none), 1e6);
    row.put("unit", measure.isPresent() ? measure.get().unit().key() : null);
    put(row, "grams", ingredient.grams(), ingredient.grams().orElse(0) < 1 ? 1000 : 10);
    return row;
  }

  /** Rounded to one part in {@code scale}. A whole number is written without a point. */
  private static void put(ObjectNode row, String column, OptionalDouble number, double scale) {
    double value = Math.rint(number.orElse(0) * scale) / scale;
    if (number.isEmpty()) {
      row.putNull(column);
    } else if (value == (int) value) {
      row.put(column, (int) value);
    } else {
      row.put(column, value);
    }
  }
}
