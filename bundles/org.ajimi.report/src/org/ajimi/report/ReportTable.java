package org.ajimi.report;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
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
public record ReportTable(
    String key, String title, List<String> columns, List<List<ReportCell>> rows, List<String> notes)
    implements ReportDocument.Part {
  public ReportTable {
    title = oneLine(title);
    columns = columns.stream().map(ReportTable::oneLine).toList();
    notes = notes.stream().map(ReportTable::oneLine).toList();
  }

  static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
  }

  /** Whether a column holds numbers, which are set to the right. */
  public boolean isNumeric(int column) {
    return rows.stream()
        .map(row -> row.get(column))
        .allMatch(cell -> cell.number().isPresent() || cell.equals(ReportCell.MISSING));
  }

  /** With the ends of intervals in columns of their own, as a spreadsheet needs them. */
  ReportTable withBoundsApart() {
    List<String> headings = new ArrayList<>();
    List<List<ReportCell>> wider =
        rows.stream().<List<ReportCell>>map(row -> new ArrayList<>()).toList();
    for (int i = 0; i < columns.size(); i++) {
      int column = i;
      boolean bounded = rows.stream().anyMatch(row -> !row.get(column).bounds().isEmpty());
      String heading = columns.get(column);
      headings.add(heading);
      if (bounded) {
        headings.addAll(
            List.of(say("%s, low", "%s 下限", heading), say("%s, high", "%s 上限", heading)));
      }
      for (int row = 0; row < rows.size(); row++) {
        ReportCell cell = rows.get(row).get(column);
        wider.get(row).add(cell);
        wider
            .get(row)
            .addAll(
                bounded && cell.bounds().isEmpty()
                    ? List.of(ReportCell.MISSING, ReportCell.MISSING)
                    : cell.bounds());
      }
    }
    return new ReportTable(key, title, headings, wider, notes);
  }

  Sheet sheet(String name, Function<ReportCell, JsonNode> value) {
    Set<String> headings = new LinkedHashSet<>();
    for (String column : columns) {
      // A sheet's rows are keyed by heading, and an annotator may be called "Annotator".
      String heading = column;
      while (!headings.add(heading)) {
        heading += " ";
      }
    }
    return Sheet.of(
        name,
        List.copyOf(headings),
        rows,
        row -> {
          ObjectNode json = Json.object();
          headings.forEach(heading -> json.set(heading, value.apply(row.get(json.size()))));
          return json;
        });
  }
}
