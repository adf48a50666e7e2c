package org.ajimi.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** Lines rows up for a terminal. The first rows set the widths, so that the rest can stream. */
public final class TextTable {
  private static final int MEASURED_ROWS = 200;
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}+");

  private final List<String> columns;
  private final Consumer<String> lines;
  private final int[] widths;
  private final List<List<String>> waiting = new ArrayList<>();
  private int rows;

  private TextTable(List<String> columns, Consumer<String> lines) {
    this.columns = columns;
    this.lines = lines;
    widths = new int[columns.size()];
    waiting.add(columns.stream().map(TextTable::oneLine).toList());
  }

  public static String of(Sheet sheet) {
    var text = new StringJoiner("\n");
    print(sheet, text::add);
    return text.toString();
  }

  static void print(Sheet sheet, Consumer<String> lines) {
    var table = new TextTable(sheet.columns(), lines);
    sheet.rows().accept(table::add);
    table.flush();
  }

  private void add(ObjectNode row) {
    waiting.add(columns.stream().map(column -> text(row.path(column))).toList());
    if (++rows >= MEASURED_ROWS) {
      flush();
    }
  }

  private void flush() {
    for (List<String> cells : waiting) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], width(cells.get(i)));
      }
    }
    for (List<String> cells : waiting) {
      var line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(cells.get(i)).append(" ".repeat(widths[i] - width(cells.get(i)) + 2));
      }
      lines.accept(line.toString().stripTrailing());
    }
    waiting.clear();
  }

  private static String text(JsonNode cell) {
    if (cell.isFloatingPointNumber()) {
      return String.format(Locale.ROOT, "%.3f", cell.doubleValue());
    }
    if (cell.isArray()) {
      var items = new StringJoiner(", ");
      cell.forEach(item -> items.add(text(item)));
      return items.toString();
    }
    return oneLine(cell.isContainerNode() ? Json.text(cell) : cell.asText(""));
  }

  private static String oneLine(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }

  /** East Asian characters fill two cells, except the half-width forms. */
  private static int width(String text) {
    return text.codePoints().map(c -> c < 0x2E80 || c >= 0xFF61 && c <= 0xFFDC ? 1 : 2).sum();
  }
}
