package org.ajimi.dictionary;

import static org.ajimi.dictionary.DictionaryColumn.BROADER;
import static org.ajimi.dictionary.DictionaryColumn.CANONICAL;
import static org.ajimi.dictionary.DictionaryColumn.NAME;
import static org.ajimi.dictionary.DictionaryColumn.OTHER;
import static org.ajimi.dictionary.DictionaryColumn.READING;
import static org.ajimi.dictionary.DictionaryColumn.STATUS;
import static org.ajimi.dictionary.DictionaryColumn.WORDS;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ajimi.core.Problem;
import org.ajimi.tables.Headers;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;
import org.ajimi.tables.TextFiles;

/** What the rows of a table, or the lines of a stored dictionary, say. They may contradict. */
public final class DictionaryRows {
  private final Path file;

  /** With the number of the first row that says it; 0 in a stored dictionary. */
  private final Map<DictionaryLine, Long> lines = new LinkedHashMap<>();

  private final List<List<String>> groups = new ArrayList<>();
  private final List<String> unreadable = new ArrayList<>();
  private boolean annotatesOnly;

  private DictionaryRows(Path file) {
    this.file = file;
  }

  /** A fault of the whole file is a Problem. A row that cannot be read is only noted. */
  public static DictionaryRows read(Path file, DictionaryLayout layout) {
    var rows = new DictionaryRows(file);
    if (DictionaryTable.isStored(file)) {
      DictionaryText.parse(TextFiles.read(file), file)
          .lines()
          .forEach(it -> rows.lines.put(it, 0L));
    } else {
      rows.readTable(layout);
    }
    return rows;
  }

  private void readTable(DictionaryLayout layout) {
    try (var table = layout.open(file)) {
      if (table.headers().isEmpty()) {
        table.require(NAME.heading);
      }
      Map<DictionaryColumn, String> headers =
          Problem.about(file, () -> layout.headers(table.headers()));
      annotatesOnly =
          headers.containsKey(NAME)
              && !headers.containsKey(CANONICAL)
              && (headers.containsKey(BROADER) || headers.containsKey(READING));
      table.forEach(
          row -> {
            try {
              parse(row, headers).forEach(line -> lines.putIfAbsent(line, row.number()));
            } catch (Problem e) {
              unreadable.add(Problem.describe(e.in(file, row.number())));
            }
          });
    }
  }

  private List<DictionaryLine> parse(Row row, Map<DictionaryColumn, String> headers) {
    if (!headers.containsKey(NAME)) {
      return group(headers.containsKey(WORDS) ? row.cells().path(headers.get(WORDS)) : row.cells());
    }
    Row.Texts cells = row.texts();
    Function<DictionaryColumn, String> cell =
        column ->
            headers.containsKey(column) ? cells.get(headers.getOrDefault(column, "")).strip() : "";
    String name = cell.apply(NAME);
    boolean isHeader =
        NAME.heading.matches(name) && CANONICAL.heading.matches(cell.apply(CANONICAL));
    if (isHeader || name.isEmpty() && cell.apply(CANONICAL).isEmpty()) {
      return List.of();
    }
    List<DictionaryLine> said = new ArrayList<>();
    ruling(name, cell).ifPresent(said::add);
    String broader = cell.apply(BROADER);
    String canonical = cell.apply(CANONICAL).isEmpty() ? name : cell.apply(CANONICAL);
    if (!broader.isEmpty() && !DictionaryLine.key(broader).equals(DictionaryLine.key(canonical))) {
      said.add(DictionaryLine.broader(canonical, broader));
    }
    if (!cell.apply(READING).isEmpty()) {
      said.add(DictionaryLine.reading(name, cell.apply(READING)));
    }
    return said;
  }

  private static Optional<DictionaryLine> ruling(
      String name, Function<DictionaryColumn, String> cell) {
    return switch (Headers.key(cell.apply(STATUS))) {
      case "", DictionaryTable.ACCEPTED, "採用" ->
          Optional.of(DictionaryLine.name(name, cell.apply(CANONICAL)));
      case "rejected", "却下" -> Optional.of(DictionaryLine.rejected(name));
      case "apart" -> Optional.of(DictionaryLine.apart(name, cell.apply(OTHER)));
      case DictionaryTable.KIND_ONLY -> Optional.empty();
      default ->
          throw Problem.of(
              "the status \"%s\" is unknown. Write accepted, rejected, apart or kind.",
              "状態「%s」は使えません。accepted、rejected、apart、kind のいずれかにしてください。", cell.apply(STATUS));
    };
  }

  private List<DictionaryLine> group(JsonNode cells) {
    List<String> words = words(cells);
    groups.add(words);
    return words.stream().map(word -> DictionaryLine.name(word, words.get(0))).toList();
  }

  private static List<String> words(JsonNode cell) {
    String text = cell.asText("").strip();
    if (text.startsWith("[")) {
      return words(Json.parse(text));
    }
    List<String> words = new ArrayList<>();
    cell.forEach(word -> words.addAll(words(word)));
    words.addAll(List.of(text.split("[,，、;|\\n]")));
    return words.stream().filter(word -> !DictionaryLine.key(word).isEmpty()).toList();
  }

  Path file() {
    return file;
  }

  Map<DictionaryLine, Long> lines() {
    return Collections.unmodifiableMap(lines);
  }

  /** Whether it gives broader terms or readings, and is silent on canonical forms. */
  boolean annotatesOnly() {
    return annotatesOnly;
  }

  /** Those of a table with a group a row, where a name may be in several; else none. */
  public List<List<String>> groups() {
    return Collections.unmodifiableList(groups);
  }

  /** A message for each row that could not be read. */
  public List<String> unreadable() {
    return Collections.unmodifiableList(unreadable);
  }
}
