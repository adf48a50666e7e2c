package org.ajimi.evaluation.study;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Heading;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/** The columns of tables of titles and ratings, each with the headers that mean it. */
enum StudyColumn {
  RECIPE(Heading.RECIPE.or("id item 項目")),
  SYSTEM(Heading.SYSTEM),
  TEXT(Heading.TEXT),
  VERSION(Heading.of("version model_version model モデル 版")),
  ANNOTATOR(Heading.ANNOTATOR),
  QUESTION(Heading.QUESTION.or("criterion 観点")),
  LABEL(Heading.RATING);

  /** A row's cells; a column that the table lacks is empty. */
  interface Cells {
    String get(StudyColumn column);

    default String required(StudyColumn column) {
      String text = get(column).strip();
      if (text.isEmpty()) {
        throw Problem.of("the column \"%s\" is empty.", "列「%s」が空です。", column.heading.name());
      }
      return text;
    }

    /** A system's or a person's name, which must fit on a line. */
    default String name(StudyColumn column) {
      return Normalizer.normalize(required(column), Normalizer.Form.NFKC)
          .replaceAll("[\\s\\p{Cc}]+", " ");
    }
  }

  private final Heading heading;

  StudyColumn(Heading heading) {
    this.heading = heading;
  }

  /** Gives each row with its number, and places any problem at that row. */
  static void read(
      Path file, List<StudyColumn> required, Progress progress, ObjLongConsumer<Cells> rows) {
    var known = Heading.anyOf(Stream.of(values()).map(column -> column.heading).toList());
    try (var table = TableReader.open(file, known, progress)) {
      required.forEach(column -> table.require(column.heading));
      Map<StudyColumn, String> headers = new EnumMap<>(StudyColumn.class);
      for (StudyColumn column : values()) {
        column.heading.among(table.headers()).ifPresent(header -> headers.put(column, header));
      }
      table.forEachOrStop(
          row -> {
            Row.Texts texts = row.texts();
            rows.accept(
                column -> headers.containsKey(column) ? texts.get(headers.get(column)) : "",
                row.number());
          });
    }
  }
}
