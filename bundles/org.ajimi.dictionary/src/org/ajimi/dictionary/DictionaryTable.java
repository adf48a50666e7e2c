package org.ajimi.dictionary;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.ajimi.core.AtomicFile;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** A dictionary as rows of CSV, Excel or JSON Lines, for spreadsheets and other programs. */
public final class DictionaryTable {
  static final String ACCEPTED = "accepted";

  /** The status of a term of the tree that is no name. */
  static final String KIND_ONLY = "kind";

  private static final List<String> COLUMNS =
      Stream.of(DictionaryColumn.values())
          .filter(column -> column != DictionaryColumn.WORDS)
          .map(DictionaryColumn::key)
          .toList();

  private DictionaryTable() {}

  /** A name's broader term and reading are in its row. A variant has no broader term of its own. */
  public static Sheet sheet(DictionarySnapshot snapshot) {
    Map<String, ObjectNode> rows = new LinkedHashMap<>();
    for (DictionaryLine line : snapshot.lines()) {
      switch (line.verb()) {
        case NAME ->
            rows.putIfAbsent(
                line.subject(),
                with(row(line.name(), ACCEPTED), DictionaryColumn.CANONICAL, line.other()));
        case REJECTED, APART ->
            rows.putIfAbsent(
                line.subject(),
                with(row(line.name(), line.verb().word()), DictionaryColumn.OTHER, line.other()));
        case BROADER ->
            snapshot
                .hierarchy()
                .broader(line.name())
                .ifPresent(
                    broader ->
                        with(
                            rowOf(snapshot.canonical(line.name()), rows),
                            DictionaryColumn.BROADER,
                            broader));
        case READING -> with(rowOf(line.name(), rows), DictionaryColumn.READING, line.other());
        case COMMENT, STARTER -> {}
      }
    }
    return Sheet.of("dictionary", COLUMNS, List.copyOf(rows.values()), row -> row);
  }

  private static ObjectNode rowOf(String name, Map<String, ObjectNode> rows) {
    return rows.computeIfAbsent(DictionaryLine.key(name), any -> row(name, KIND_ONLY));
  }

  private static ObjectNode row(String name, String status) {
    ObjectNode row = Json.object();
    COLUMNS.forEach(row::putNull);
    return with(with(row, DictionaryColumn.NAME, name), DictionaryColumn.STATUS, status);
  }

  private static ObjectNode with(ObjectNode row, DictionaryColumn column, String value) {
    return value.isEmpty() ? row : row.put(column.key(), value);
  }

  /** Writes a table, or the stored text if the name ends as a dictionary's does. */
  public static void write(DictionarySnapshot snapshot, Path file) {
    if (isStored(file)) {
      AtomicFile.writeText(file, DictionaryText.of(snapshot));
    } else {
      sheet(snapshot).write(file);
    }
  }

  public static boolean isStored(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(DictionaryText.ENDING);
  }
}
