package org.ajimi.tables;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;

/** Reads a table into plain values that a test can compare. */
final class Tables {
  private static final Set<String> KNOWN = Set.of("id", "title", "料理名");

  private Tables() {}

  static TableReader open(Path file) {
    return TableReader.open(file, header -> KNOWN.contains(Headers.key(header)), Progress.NONE);
  }

  /** Each row as its number and its cells joined by "|", or "!" and its problem. */
  static List<String> rows(Path file) {
    List<String> rows = new ArrayList<>();
    try (TableReader table = open(file)) {
      table.forEach(row -> rows.add(row.number() + " " + describe(row)));
    }
    return rows;
  }

  private static String describe(Row row) {
    try {
      return row.cells().properties().stream()
          .map(cell -> cell.getKey() + "=" + TableWriter.text(cell.getValue()))
          .collect(Collectors.joining("|"));
    } catch (Problem e) {
      return "!" + e.getMessage();
    }
  }

  static List<ObjectNode> cells(Path file) {
    List<ObjectNode> rows = new ArrayList<>();
    try (TableReader table = open(file)) {
      table.forEach(row -> rows.add(row.cells()));
    }
    return rows;
  }

  static void assertRefused(Path file, String cause) {
    String message = assertThrows(Problem.class, () -> rows(file)).getMessage();
    assertTrue(message.startsWith(file.toString()) && message.contains(cause), message);
  }

  /** Compares each row with the start of it that is expected. */
  static void assertRowsStart(Path file, String... starts) {
    List<String> rows = rows(file);
    assertEquals(starts.length, rows.size(), rows::toString);
    for (int i = 0; i < starts.length; i++) {
      assertTrue(rows.get(i).startsWith(starts[i]), rows::toString);
    }
  }

  static byte[] gzip(byte[] plain) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(plain);
    }
    return packed.toByteArray();
  }
}
