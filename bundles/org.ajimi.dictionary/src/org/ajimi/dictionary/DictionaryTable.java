package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Headers;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableReader;
import org.ajimi.tables.TextFiles;

/** A dictionary as rows of CSV, Excel or JSON Lines, for spreadsheets and other programs. */
public final class DictionaryTable {
  private static final String NAME = "name";
  private static final String CANONICAL = "canonical";
  private static final String STATUS = "status";
  private static final String OTHER = "other";
  private static final String ACCEPTED = "accepted";
  private static final ColumnHeading NAMES = ColumnHeading.of(NAME + " 名前 料理名 材料名 表記 見出し語");
  private static final List<ColumnHeading> HEADINGS =
      List.of(
          NAMES,
          ColumnHeading.of(CANONICAL + " canonical_form canonical_name 代表表記 正規形"),
          ColumnHeading.of(STATUS + " 状態"),
          ColumnHeading.of(OTHER + " 相手"));

  private DictionaryTable() {}

  public static Sheet sheet(DictionarySnapshot snapshot) {
    var lines = snapshot.lines().stream().filter(line -> line.verb().isAboutName()).toList();
    return Sheet.of(
        "dictionary", List.of(NAME, CANONICAL, STATUS, OTHER), lines, DictionaryTable::row);
  }

  private static ObjectNode row(DictionaryLine line) {
    String other = line.other().isEmpty() ? null : line.other();
    return Json.object()
        .put(NAME, line.name())
        .put(CANONICAL, line.verb() == Verb.NAME ? other : null)
        .put(STATUS, line.verb() == Verb.NAME ? ACCEPTED : line.verb().word())
        .put(OTHER, line.verb() == Verb.APART ? other : null);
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

  /** Reads a table or a stored dictionary. Repeated rows count once; other faults are refused. */
  public static DictionarySnapshot read(Path file) {
    Map<DictionaryLine, Long> rows = new LinkedHashMap<>();
    if (isStored(file)) {
      DictionaryText.parse(TextFiles.read(file), file).lines().forEach(s -> rows.put(s, 0L));
    } else {
      readRows(file, rows);
    }
    Map<String, DictionaryLine> distinct = new LinkedHashMap<>();
    for (DictionaryLine line : rows.keySet()) {
      distinct.putIfAbsent(
          line.verb() + line.subject() + "\t" + DictionaryLine.key(line.other()), line);
    }
    var snapshot = new DictionarySnapshot(distinct.values());
    for (DictionaryFaults.Fault fault : DictionaryFaults.of(snapshot)) {
      String key = DictionaryLine.key(fault.names().get(0));
      long row =
          rows.entrySet().stream()
              .filter(entry -> DictionaryLine.key(entry.getKey().name()).equals(key))
              .mapToLong(Map.Entry::getValue)
              .max()
              .orElse(0);
      var problem = Problem.of("%s Correct the file.", "%sファイルを修正してください。", fault.message());
      throw row == 0 ? problem.in(file) : problem.in(file, row);
    }
    return snapshot;
  }

  private static void readRows(Path file, Map<DictionaryLine, Long> rows) {
    try (var table = TableReader.open(file, ColumnHeading.anyOf(HEADINGS), Progress.NONE)) {
      table.require(NAMES);
      Map<String, String> headers = new HashMap<>();
      HEADINGS.forEach(
          it -> it.among(table.headers()).ifPresent(header -> headers.put(it.name(), header)));
      table.forEachOrStop(
          row -> {
            Row.Texts cells = row.texts();
            parseRow(field -> cells.get(headers.getOrDefault(field, field)).strip())
                .ifPresent(line -> rows.putIfAbsent(line, row.number()));
          });
    }
  }

  private static Optional<DictionaryLine> parseRow(UnaryOperator<String> cell) {
    String name = cell.apply(NAME);
    if (name.isEmpty() && cell.apply(CANONICAL).isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        switch (Headers.key(cell.apply(STATUS))) {
          case "", ACCEPTED, "採用" -> DictionaryLine.name(name, cell.apply(CANONICAL));
          case "rejected", "却下" -> DictionaryLine.rejected(name);
          case "apart" -> DictionaryLine.apart(name, cell.apply(OTHER));
          default ->
              throw Problem.of(
                  "the status \"%s\" is unknown. Write accepted, rejected or apart.",
                  "状態「%s」は使えません。accepted、rejected、apart のいずれかにしてください。", cell.apply(STATUS));
        });
  }

  /** Reads a file, and gives the edit in which its rows overrule what is known of their names. */
  public static DictionaryEdit importing(Path file, boolean replace) {
    DictionarySnapshot table = read(file);
    return new DictionaryEdit(
        say("Import %s", "%s を取り込み", file.getFileName()),
        document -> {
          if (replace) {
            document.clear();
          }
          table.lines().stream().filter(s -> s.verb().isAboutName()).forEach(document::put);
        });
  }
}
