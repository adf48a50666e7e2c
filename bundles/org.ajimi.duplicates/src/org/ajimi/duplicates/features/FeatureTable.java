package org.ajimi.duplicates.features;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import org.ajimi.tables.Sheet;

/** The features of some pairs, a row to a pair. */
public final class FeatureTable {
  private final List<FeatureColumn> columns;
  private final List<RecipePair> pairs;
  private final Map<String, double[]> values = new HashMap<>();
  private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());

  FeatureTable(List<FeatureColumn> columns, List<RecipePair> pairs) {
    this.columns = List.copyOf(columns);
    this.pairs = List.copyOf(pairs);
    for (FeatureColumn column : columns) {
      double[] unknown = new double[pairs.size()];
      Arrays.fill(unknown, Double.NaN);
      values.put(column.name(), unknown);
    }
  }

  public List<FeatureColumn> columns() {
    return columns;
  }

  public List<RecipePair> pairs() {
    return pairs;
  }

  /** Empty where it is unknown, as for a recipe without a photo. */
  public OptionalDouble value(int row, String column) {
    double value = Objects.requireNonNull(values.get(column), column)[row];
    return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }

  /** Adds a row's values to its other cells, with null for unknown. */
  public ObjectNode fill(int row, ObjectNode cells) {
    for (FeatureColumn column : columns) {
      cells.putNull(column.name());
      value(row, column.name()).ifPresent(value -> cells.put(column.name(), value));
    }
    return cells;
  }

  /** A sheet of the same pairs in the same order, with the features after its own columns. */
  public Sheet after(Sheet sheet) {
    Set<String> names = new LinkedHashSet<>(sheet.columns());
    columns.forEach(column -> names.add(column.name()));
    return new Sheet(
        "features",
        List.copyOf(names),
        out -> {
          int[] row = {0};
          sheet.rows().accept(cells -> out.accept(fill(row[0]++, cells)));
        });
  }

  /** What the user should know, such as photos that could not be read. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  void note(String note) {
    notes.add(note);
  }

  /** Drops the value of a column that was not asked for. */
  void set(int row, FeatureColumn column, double value) {
    double[] wanted = values.get(column.name());
    if (wanted != null) {
      wanted[row] = value;
    }
  }
}
