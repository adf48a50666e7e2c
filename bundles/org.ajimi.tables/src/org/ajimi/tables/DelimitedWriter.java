package org.ajimi.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** CSV or TSV for Excel: UTF-8 with a byte order mark, CRLF, and quotes as in RFC 4180. */
final class DelimitedWriter implements TableWriter.Sink {
  private final OutputStream out;
  private final char separator;
  private final List<String> columns;
  private final StringBuilder line = new StringBuilder();

  private DelimitedWriter(OutputStream out, char separator, List<String> columns) {
    this.out = out;
    this.separator = separator;
    this.columns = columns;
  }

  /** Writes the header. */
  static DelimitedWriter start(OutputStream out, char separator, List<String> columns)
      throws IOException {
    var writer = new DelimitedWriter(out, separator, columns);
    writer.line.append(TextFiles.BYTE_ORDER_MARK);
    ObjectNode header = Json.object();
    columns.forEach(column -> header.put(column, column));
    writer.write(header);
    return writer;
  }

  @Override
  public void write(ObjectNode row) throws IOException {
    for (int i = 0; i < columns.size(); i++) {
      if (i > 0) {
        line.append(separator);
      }
      JsonNode cell = row.path(columns.get(i));
      String text = TableWriter.text(cell);
      append(cell.isNumber() ? text : FormulaGuard.add(text));
    }
    out.write(line.append("\r\n").toString().getBytes(UTF_8));
    line.setLength(0);
  }

  private void append(String text) {
    if (needsQuotes(text)) {
      line.append('"').append(text.replace("\"", "\"\"")).append('"');
    } else {
      line.append(text);
    }
  }

  /** A semicolon counts too: it is the separator of Excel in much of Europe. */
  private boolean needsQuotes(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c <= ';' && (c == separator || c == '"' || c == ';' || c < ' ')) {
        return true;
      }
    }
    return false;
  }
}
