package org.ajimi.dictionary.dishes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Io;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;

/** Gives each title of a table its dish, as rows of id, title, dish and kind in the same order. */
public final class ExtractDishes {
  static final String ID = "id";
  static final String DISH = "dish";
  static final String KIND = "kind";

  /** The ids are empty if the table has no such column. */
  record Found(TitlePage page, List<JsonNode> ids, int[] terms) {}

  private record Encoded(Found found, byte[] lines) {}

  private final DishExtractor extractor;
  private final Path file;
  private long titles;
  private long covered;

  public ExtractDishes(DishExtractor extractor, Path file) {
    this.extractor = extractor;
    this.file = file;
  }

  /** The file is read while the rows are taken. */
  public Sheet rows(Progress progress) {
    return new Sheet(
        "dishes",
        TitleFile.hasIds(file)
            ? List.of(ID, TitleFile.TITLE, DISH, KIND)
            : List.of(TitleFile.TITLE, DISH, KIND),
        rows -> read(found -> new byte[0], page -> give(page.found, rows), progress));
  }

  private void give(Found found, Consumer<ObjectNode> rows) {
    List<DishTerm> terms = extractor.terms();
    for (int title = 0; title < found.terms.length; title++) {
      ObjectNode row = Json.object();
      if (!found.ids.isEmpty()) {
        row.set(ID, found.ids.get(title));
      }
      row.put(TitleFile.TITLE, found.page.title(title)).putNull(DISH).putNull(KIND);
      if (found.terms[title] != DishFinder.NONE) {
        DishTerm term = terms.get(found.terms[title]);
        row.put(DISH, term.dish());
        term.kind().ifPresent(kind -> row.put(KIND, kind));
      }
      rows.accept(row);
    }
  }

  /** Writes the rows, and gives their number. JSON Lines are encoded on every core. */
  public long write(Path out, Progress progress) {
    TableWriter.check(out);
    if (out.toString().endsWith(".jsonl")) {
      var lines = new DishLines(extractor.terms());
      AtomicFile.write(
          out,
          to -> read(lines::encode, page -> Io.run(out, () -> to.write(page.lines)), progress));
    } else {
      rows(progress).write(out);
    }
    return titles;
  }

  private void read(Function<Found, byte[]> encode, Consumer<Encoded> results, Progress progress) {
    BiFunction<TitlePage, List<JsonNode>, Encoded> work =
        (page, ids) -> {
          var found = new Found(page, ids, extractor.findAll(page));
          return new Encoded(found, encode.apply(found));
        };
    titles = new TitleFile<>(file, true, work, results.andThen(this::count)).read(progress);
  }

  private void count(Encoded page) {
    for (int term : page.found.terms) {
      covered += term == DishFinder.NONE ? 0 : 1;
    }
  }

  /** Of the rows taken or written. */
  public String summary() {
    return DishCoverage.describe(covered, titles);
  }
}
