package org.ajimi.evaluation.study;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Headers;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/** The columns of tables of titles and ratings, each with the headers that mean it. */
enum StudyColumn {
  RECIPE("recipe recipe_id レシピ レシピID id item 項目"),
  SYSTEM("system システム"),
  TEXT("text テキスト"),
  VERSION("version model_version model モデル 版"),
  ANNOTATOR("annotator evaluator rater 作業者 評価者"),
  QUESTION("question criterion 質問 観点"),
  LABEL("label rating score ラベル 評価");

  /** A row's cells; a column that the table lacks is empty. */
  interface Cells {
    String get(StudyColumn column);

    default String required(StudyColumn column) {
      String text = get(column).strip();
      if (text.isEmpty()) {
        throw Problem.of("the column \"%s\" is empty.", "列「%s」が空です。", column.headers.get(0));
      }
      return text;
    }

    /** A system's or a person's name, which must fit on a line. */
    default String name(StudyColumn column) {
      return required(column).replaceAll("[\\s\\p{Cc}]+", " ");
    }
  }

  /** In order of preference. */
  private final List<String> headers;

  StudyColumn(String headers) {
    this.headers = List.of(headers.split(" "));
  }

  private Optional<String> among(List<String> found) {
    return headers.stream()
        .flatMap(name -> found.stream().filter(it -> Headers.key(it).equals(Headers.key(name))))
        .findFirst();
  }

  /** Gives each row with its number, and places any problem at that row. */
  static void read(
      Path file, List<StudyColumn> required, Progress progress, ObjLongConsumer<Cells> rows) {
    Predicate<String> known =
        header -> Stream.of(values()).anyMatch(it -> it.among(List.of(header)).isPresent());
    try (var table = TableReader.open(file, known, progress)) {
      Map<StudyColumn, String> headers = new EnumMap<>(StudyColumn.class);
      for (StudyColumn column : values()) {
        column.among(table.headers()).ifPresent(header -> headers.put(column, header));
        if (required.contains(column) && !headers.containsKey(column)) {
          throw Problem.of(
                  "there is no column \"%s\". The table has: %s.",
                  "列「%s」がありません。表にある列: %s。",
                  column.headers.get(0),
                  String.join(", ", table.headers()))
              .in(file);
        }
      }
      table.forEach(
          row -> {
            try {
              Row.Texts texts = row.texts();
              rows.accept(
                  column -> headers.containsKey(column) ? texts.get(headers.get(column)) : "",
                  row.number());
            } catch (Problem e) {
              throw e.in(file, row.number());
            }
          });
    }
  }
}
