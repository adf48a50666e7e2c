package org.ajimi.agreement;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.ColumnHeading;
import org.ajimi.tables.Headers;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;
import org.ajimi.tables.TypedName;
import org.eclipse.jdt.annotation.Nullable;

/** Reads labels from any table, one to a row or one column per annotator. */
public final class LabelTableReader {
  /** The only key of the result when the labels were not split. */
  public static final String WHOLE = "";

  private static final int SAMPLE_ROWS = 1000;

  /** The rows that are scored together. */
  private record Part(String by, String question, QuestionLabels.Builder ratings) {}

  /**
   * These columns tell a campaign's export, in which a label such as NA is one of the form's
   * choices.
   */
  public static final List<String> CAMPAIGN_COLUMNS =
      List.of("annotator", "question", "label", "reason", "guideline", "time", "seconds");

  private final Path file;
  private final LabelTableLayout layout;
  private final boolean byQuestion;
  private final Supplier<QuestionLabels.Builder> builders;
  private final Map<List<String>, Part> parts = new LinkedHashMap<>();
  private final UnaryOperator<String> names = LabelSpelling.firstSpellings(TypedName::key);
  private final UnaryOperator<String> questions =
      LabelSpelling.firstSpellings(LabelSpelling::questionKey);
  private @Nullable Part latest;

  private LabelTableReader(
      Path file, LabelTableLayout layout, Supplier<QuestionLabels.Builder> builders) {
    this.builders = builders;
    this.file = file;
    this.layout = layout;
    byQuestion = ColumnHeading.QUESTION.matches(layout.by());
  }

  /**
   * The ratings for each value of {@code byColumn}, in order of appearance. Several questions are
   * split even unasked, and are keyed "value / question" if both apply. Without either, the only
   * key is {@link #WHOLE}.
   *
   * @param order labels that count even if they look like missing ones
   * @throws Problem at the first bad row, since a score without it would mislead
   */
  public static Map<String, QuestionLabels> read(
      Path file, @Nullable String byColumn, List<String> order, Progress progress) {
    try (TableReader table = TableReader.open(file, LabelColumnRole::isKnown, progress)) {
      List<String> headers = table.headers();
      if (table.head(1).isEmpty()) {
        throw Problem.of("there are no rows of labels.", "ラベルの行がありません。").in(file);
      }
      atRow(file, table.head(1).get(0), Row::texts);

      var labels =
          new LabelTableReader(
              file,
              Problem.about(file, () -> LabelTableLayout.of(headers, byColumn)),
              () ->
                  headers.stream().map(Headers::key).toList().containsAll(CAMPAIGN_COLUMNS)
                      ? QuestionLabels.builderOfChosen()
                      : QuestionLabels.builder(order));
      if (labels.layout.label().isEmpty()) {
        labels.readColumns(table);
      } else {
        table.forEachOrStop(labels::addOne);
      }
      return Problem.about(file, labels::build);
    }
  }

  private void addOne(Row row) {
    Row.Texts cells = row.texts();
    part(cells, questions.apply(text(cells, layout.question())))
        .add(item(cells, row), annotator(cells), text(cells, layout.label()), row.number());
  }

  private void readColumns(TableReader table) {
    List<ObjectNode> sample = new ArrayList<>();
    table.head(SAMPLE_ROWS).forEach(row -> atRow(file, row, it -> sample.add(it.cells())));
    LabelColumns columns =
        Problem.about(file, () -> new LabelColumns(layout, table.headers(), sample));
    table.forEachOrStop(row -> addColumns(row, columns));
    if (!columns.setAside().isEmpty()) {
      String note =
          say(
              "Columns not taken for labels: %s.",
              "ラベルとして扱わなかった列: %s。", String.join(", ", columns.setAside()));
      parts.values().forEach(part -> part.ratings().note(note));
    }
  }

  private void addColumns(Row row, LabelColumns columns) {
    Row.Texts cells = row.texts();
    String item = item(cells, row);
    boolean annotators = layout.annotator().isEmpty();
    QuestionLabels.Builder shared =
        annotators ? part(cells, questions.apply(text(cells, layout.question()))) : null;
    if (shared != null) {
      // An item that nobody labelled is still counted as left out.
      shared.add(item, "", "", row.number());
    }
    for (var cell : row.cells().properties()) {
      String header = cell.getKey();
      if (!columns.holdsLabels(header)) {
        continue;
      }
      if (shared != null) {
        shared.add(item, header, text(cells, header), row.number());
      } else {
        part(cells, header).add(item, annotator(cells), text(cells, header), row.number());
      }
    }
  }

  private QuestionLabels.Builder part(Row.Texts cells, String question) {
    String by = (byQuestion ? questions : names).apply(text(cells, layout.by()));
    Part latest = this.latest;
    if (latest == null || !latest.by().equals(by) || !latest.question().equals(question)) {
      latest =
          parts.computeIfAbsent(
              List.of(by, question), first -> new Part(by, question, builders.get()));
      this.latest = latest;
    }
    return latest.ratings();
  }

  private String item(Row.Texts cells, Row row) {
    List<String> columns = layout.item();
    String item = columns.isEmpty() ? Long.toString(row.number()) : required(cells, columns.get(0));
    if (columns.size() > 1) {
      item += " / " + LabelSpelling.id(text(cells, columns.get(1)));
    }
    String system = names.apply(text(cells, layout.system()));
    return system.isEmpty() ? item : item + " / " + system;
  }

  private String annotator(Row.Texts cells) {
    return names.apply(required(cells, layout.annotator()));
  }

  private static String required(Row.Texts cells, String column) {
    String text = LabelSpelling.id(text(cells, column));
    if (text.isEmpty()) {
      throw Problem.of(
          "\"%s\" is empty. Fill it in or remove the row.", "「%s」が空です。入力するか、行を削除してください。", column);
    }
    return text;
  }

  private static String text(Row.Texts cells, String column) {
    return column.isEmpty() ? "" : cells.get(column);
  }

  private Map<String, QuestionLabels> build() {
    boolean several = parts.values().stream().map(Part::question).distinct().count() > 1;
    Map<String, QuestionLabels> ratings = new LinkedHashMap<>();
    for (Part part : parts.values()) {
      List<String> key = new ArrayList<>();
      if (!layout.by().isEmpty()) {
        key.add(part.by());
      }
      if (several) {
        key.add(part.question());
      }
      key.replaceAll(name -> name.isEmpty() ? "(blank)" : name);
      ratings.put(String.join(" / ", key), part.ratings().build(this::remedy));
    }
    if (ratings.isEmpty()) {
      ratings.put(WHOLE, builders.get().build());
    }
    return ratings;
  }

  private String remedy(long firstRow, long secondRow) {
    try (TableReader table = TableReader.open(file, LabelColumnRole::isKnown, Progress.NONE)) {
      return SplitHint.remedy(table, layout, firstRow, secondRow);
    }
  }

  private static void atRow(Path file, Row row, Consumer<Row> action) {
    try {
      action.accept(row);
    } catch (Problem e) {
      throw e.in(file, row.number());
    }
  }
}
