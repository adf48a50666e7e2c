package org.ajimi.dictionary.dishes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Io;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;

/** Gives each title of a table its dish and kinds, as rows in the same order. */
public final class ExtractDishes {
  static final String ID = "id";
  static final String DISH = "dish";
  static final String KIND = "kind";
  static final String TOP_KIND = "top_kind";
  private static final List<String> RESULTS = List.of(ID, TitleFile.TITLE, DISH, KIND, TOP_KIND);

  /** The ids are empty if the table has no such column, and the cells unless they are kept. */
  record Found(TitlePage page, List<JsonNode> ids, List<ObjectNode> cells, int[] terms) {}

  private record Encoded(Found found, byte[] lines) {}

  private final DishExtractor extractor;
  private final Path file;
  private final Optional<String> idHeader;

  /** The table's other columns, if they are kept, each with its name among the results. */
  private final Map<String, String> kept = new LinkedHashMap<>();

  private long titles;
  private long covered;

  public ExtractDishes(DishExtractor extractor, Path file, boolean keepsColumns) {
    this.extractor = extractor;
    this.file = file;
    List<String> headers = TitleFile.headers(file);
    idHeader = TitleFile.IDS.among(headers);
    List<String> others = new ArrayList<>(keepsColumns ? headers : List.of());
    idHeader.ifPresent(others::remove);
    TitleFile.TITLES.among(headers).ifPresent(others::remove);
    for (String header : others) {
      String name = header;
      while (RESULTS.contains(name) || !name.equals(header) && others.contains(name)) {
        name = "input_" + name;
      }
      kept.put(header, name);
    }
  }

  /** The file is read while the rows are taken. */
  public Sheet rows(Progress progress) {
    List<String> columns = new ArrayList<>(RESULTS);
    if (idHeader.isEmpty()) {
      columns.remove(ID);
    }
    columns.addAll(kept.values());
    return new Sheet(
        "dishes",
        columns,
        rows -> read(found -> new byte[0], page -> give(page.found, rows), progress));
  }

  private void give(Found found, Consumer<ObjectNode> rows) {
    List<DishTerm> terms = extractor.terms();
    for (int title = 0; title < found.terms.length; title++) {
      ObjectNode row = Json.object();
      if (!found.ids.isEmpty()) {
        row.set(ID, found.ids.get(title));
      }
      row.put(TitleFile.TITLE, found.page.title(title))
          .putNull(DISH)
          .putNull(KIND)
          .putNull(TOP_KIND);
      if (found.terms[title] != DishFinder.NONE) {
        DishTerm term = terms.get(found.terms[title]);
        row.put(DISH, term.dish());
        term.kind().ifPresent(kind -> row.put(KIND, kind));
        term.topKind().ifPresent(kind -> row.put(TOP_KIND, kind));
      }
      for (var column : kept.entrySet()) {
        row.set(column.getValue(), cell(found.cells.get(title), column.getKey()));
      }
      rows.accept(row);
    }
  }

  private static JsonNode cell(ObjectNode cells, String header) {
    return cells.has(header) ? cells.path(header) : cells.nullNode();
  }

  /** Writes the rows, and gives their number. JSON Lines are encoded on every core. */
  public long write(Path out, Progress progress) {
    TableWriter.check(out);
    if (out.toString().endsWith(".jsonl") && kept.isEmpty()) {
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
    BiFunction<TitlePage, List<ObjectNode>, Encoded> work =
        (page, cells) -> {
          List<JsonNode> ids =
              idHeader
                  .map(id -> cells.stream().map(row -> cell(row, id)).toList())
                  .orElse(List.of());
          var found =
              new Found(page, ids, kept.isEmpty() ? List.of() : cells, extractor.findAll(page));
          return new Encoded(found, encode.apply(found));
        };
    boolean withCells = idHeader.isPresent() || !kept.isEmpty();
    titles = new TitleFile<>(file, withCells, work, results.andThen(this::count)).read(progress);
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
