package org.ajimi.dictionary.dishes;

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

/** Gives each title of a table its dish, as rows of title and dish in the same order. */
public final class ExtractDishes {
  static final String DISH = "dish";

  private record Found(TitlePage page, int[] terms, byte[] lines) {}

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
        List.of(TitleFile.TITLE, DISH),
        rows -> read((page, terms) -> new byte[0], found -> give(found, rows), progress));
  }

  private void give(Found found, Consumer<ObjectNode> rows) {
    List<DishTerm> terms = extractor.terms();
    for (int title = 0; title < found.terms.length; title++) {
      int term = found.terms[title];
      rows.accept(
          Json.object()
              .put(TitleFile.TITLE, found.page.title(title))
              .put(DISH, term == DishFinder.NONE ? null : terms.get(term).dish()));
    }
  }

  /** Writes the rows, and gives their number. JSON Lines are encoded on every core. */
  public long write(Path out, Progress progress) {
    TableWriter.check(out);
    if (out.toString().endsWith(".jsonl")) {
      var lines = new DishLines(extractor.terms());
      AtomicFile.write(
          out,
          to -> read(lines::encode, found -> Io.run(out, () -> to.write(found.lines)), progress));
    } else {
      rows(progress).write(out);
    }
    return titles;
  }

  private void read(
      BiFunction<TitlePage, int[], byte[]> encode, Consumer<Found> results, Progress progress) {
    Function<TitlePage, Found> work =
        page -> {
          int[] terms = extractor.findAll(page);
          return new Found(page, terms, encode.apply(page, terms));
        };
    titles = new TitleFile<>(file, work, results.andThen(this::count)).read(progress);
  }

  private void count(Found found) {
    for (int term : found.terms) {
      covered += term == DishFinder.NONE ? 0 : 1;
    }
  }

  /** Of the rows taken or written. */
  public String summary() {
    return DishCoverage.describe(covered, titles);
  }
}
