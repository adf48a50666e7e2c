package org.ajimi.annotation.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * A table, described once for every format. All of its text is plain and on one line.
 *
 * @param key names its sheet in a workbook and its label in LaTeX
 */
record ReportTable(
    String key, String title, List<String> columns, List<List<Cell>> rows, List<String> notes) {
  ReportTable {
    title = oneLine(title);
    columns = columns.stream().map(ReportTable::oneLine).toList();
    notes = notes.stream().map(ReportTable::oneLine).toList();
  }

  static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
  }

  /** Whether a column holds numbers, which are set to the right. */
  boolean isNumeric(int column) {
    return rows.stream()
        .map(row -> row.get(column))
        .allMatch(cell -> cell.number().isPresent() || cell.equals(Cell.MISSING));
  }

  Sheet sheet(String name, Function<Cell, JsonNode> value) {
    Set<String> headings = new LinkedHashSet<>();
    for (String column : columns) {
      // A sheet's rows are keyed by heading, and an annotator may be called "Annotator".
      String heading = column;
      while (!headings.add(heading)) {
        heading += " ";
      }
    }
    return new Sheet(
        name,
        List.copyOf(headings),
        out -> {
          for (List<Cell> row : rows) {
            ObjectNode json = Json.object();
            headings.forEach(heading -> json.set(heading, value.apply(row.get(json.size()))));
            out.accept(json);
          }
        });
  }
}
