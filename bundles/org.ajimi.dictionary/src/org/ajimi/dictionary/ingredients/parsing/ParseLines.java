package org.ajimi.dictionary.ingredients.parsing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Io;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;

/** Parses any number of lines on every core, and gives their {@link ParsedRows} in order. */
public final class ParseLines {
  /** Rows that wait are copied by every garbage collection, so pages are short. */
  private static final int PAGE = 512;

  private record Encoded(byte[] bytes, int rows) {}

  private final IngredientParser parser;
  private final Consumer<Consumer<Ingredient>> lines;

  /**
   * @param lines passes each line to the consumer it is given
   */
  public ParseLines(IngredientParser parser, Consumer<Consumer<Ingredient>> lines) {
    this.parser = parser;
    this.lines = lines;
  }

  /** The lines are read while the rows are taken. */
  public Sheet rows() {
    return new Sheet(
        "ingredients", ParsedRows.COLUMNS, rows -> run(page -> page, page -> page.forEach(rows)));
  }

  /** Writes the rows, and gives their number. JSON Lines are encoded on every core too. */
  public long write(Path out) {
    TableWriter.check(out);
    long[] count = {0};
    if (out.toString().endsWith(".jsonl")) {
      AtomicFile.write(
          out,
          to ->
              run(
                  ParseLines::encode,
                  page -> {
                    count[0] += page.rows;
                    Io.run(out, () -> to.write(page.bytes));
                  }));
    } else {
      TableWriter.write(
          out, ParsedRows.COLUMNS, rows -> rows().rows().accept(rows.andThen(row -> count[0]++)));
    }
    return count[0];
  }

  private static Encoded encode(List<ObjectNode> rows) {
    var bytes = new ByteArrayOutputStream(200 * rows.size());
    for (ObjectNode row : rows) {
      bytes.writeBytes(Json.bytes(row));
      bytes.write('\n');
    }
    return new Encoded(bytes.toByteArray(), rows.size());
  }

  private <R> void run(Function<List<ObjectNode>, R> finish, Consumer<R> results) {
    try (var pages = new OrderedParallelTasks<R>(results)) {
      List<Ingredient> waiting = new ArrayList<>();
      Runnable submit =
          () -> {
            List<Ingredient> page = List.copyOf(waiting);
            waiting.clear();
            pages.submit(() -> finish.apply(parse(page)));
          };
      lines.accept(
          line -> {
            waiting.add(line);
            if (waiting.size() == PAGE) {
              submit.run();
            }
          });
      submit.run();
      pages.finish();
    }
  }

  private List<ObjectNode> parse(List<Ingredient> page) {
    List<ObjectNode> rows = new ArrayList<>();
    page.forEach(line -> ParsedRows.add(line, parser, Json::object, rows::add));
    return rows;
  }
}
