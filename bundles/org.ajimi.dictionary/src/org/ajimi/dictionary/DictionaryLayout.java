package org.ajimi.dictionary;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Headers;
import org.ajimi.tables.TableReader;

/**
 * How to read a table of names whose headers do not tell.
 *
 * @param columns by header; or by number from 1, for a table without a header
 * @param groupsByRow whether it has no header, and each row is a group, its canonical form first
 */
public record DictionaryLayout(Map<String, DictionaryColumn> columns, boolean groupsByRow) {
  public static final DictionaryLayout HEADED = new DictionaryLayout(Map.of(), false);

  public DictionaryLayout {
    columns = Map.copyOf(columns);
    if (groupsByRow && !columns.isEmpty()) {
      throw Problem.of("Give either --column or --groups.", "--column と --groups は同時に指定できません。");
    }
    if (Set.copyOf(columns.values()).size() < columns.size()) {
      throw Problem.of(
          "Two columns are given the same meaning. Give each its own.",
          "2 つの列に同じ役割が指定されています。列ごとに別の役割を指定してください。");
    }
  }

  private boolean isNumbered() {
    return !columns.isEmpty()
        && columns.keySet().stream().allMatch(key -> key.matches("[1-9]\\d?"));
  }

  TableReader open(Path file) {
    if (groupsByRow || isNumbered()) {
      return TableReader.openWithoutHeader(file, Progress.NONE);
    }
    var known =
        ColumnHeading.anyOf(Stream.of(DictionaryColumn.values()).map(it -> it.heading).toList());
    return TableReader.open(file, known.or(columns::containsKey), Progress.NONE);
  }

  /** The header of each column that the table has. One that it must have and lacks is a Problem. */
  Map<DictionaryColumn, String> headers(List<String> present) {
    Map<DictionaryColumn, String> headers = new EnumMap<>(DictionaryColumn.class);
    columns.forEach((given, column) -> headers.put(column, header(given, present)));
    List<String> free = present.stream().filter(it -> !headers.containsValue(it)).toList();
    for (DictionaryColumn column : DictionaryColumn.values()) {
      column.heading.among(free).ifPresent(header -> headers.putIfAbsent(column, header));
    }
    if (!groupsByRow
        && !headers.containsKey(DictionaryColumn.NAME)
        && !headers.containsKey(DictionaryColumn.WORDS)) {
      throw Problem.of(
          "there is no column \"name\". The first row has: %s. Say which column is which, by header or, if there is no header, by number, as with --column 2=name --column 1=canonical; or give --groups if each row lists one group.",
          "列「name」がありません。先頭行: %s。どの列が何かを、見出しで、見出しがなければ番号で指定してください（例: --column 2=name --column 1=canonical）。1 行が 1 グループなら --groups を指定します。",
          String.join(", ", present));
    }
    return headers;
  }

  private String header(String given, List<String> present) {
    String wanted =
        Headers.key(isNumbered() ? Headers.unnamed(Integer.parseInt(given) - 1) : given);
    return present.stream()
        .filter(header -> Headers.key(header).equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.of(
                    "there is no column \"%s\". The table has: %s.",
                    "列「%s」がありません。表にある列: %s。", given, String.join(", ", present)));
  }
}
