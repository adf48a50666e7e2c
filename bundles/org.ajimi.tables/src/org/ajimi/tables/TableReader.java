package org.ajimi.tables;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.ajimi.core.Io;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Streams the rows of a JSON Lines, JSON, CSV, TSV or Excel file. A fault of the whole file is a
 * {@link Problem} that names it; a fault of one row is thrown by {@link Row#cells}.
 */
public final class TableReader implements AutoCloseable {
  private static final int ROWS_FOR_KEYS = 200;
  private static final int ROWS_PER_REPORT = 256;

  private final Path file;
  private final Progress progress;
  private final PeekableInput input;
  private final @Nullable Workbook workbook;
  private final RowSource source;
  private final List<Row> ahead = new ArrayList<>();
  private List<Row> first = List.of();
  private @Nullable List<String> headers;
  private @Nullable Problem failure;
  private boolean consumed;
  private long reported;

  private TableReader(
      PeekableInput input, @Nullable Workbook workbook, RowSource source, Progress progress) {
    this.file = input.file();
    this.input = input;
    this.workbook = workbook;
    this.source = source;
    this.progress = progress;
  }

  /** Whether the name is that of a table. Excel's lock files and macOS's "._" files are not. */
  public static boolean canRead(Path file) {
    TableFormat format = TableFormat.of(file);
    String name = String.valueOf(file.getFileName());
    return format != TableFormat.UNKNOWN
        && format != TableFormat.TEXT
        && !name.startsWith("~$")
        && !name.startsWith("._");
  }

  /**
   * Opens a table and finds its header.
   *
   * @param isKnownHeader is given cells as written, and picks out the header row beneath any title
   *     rows, the separator and the sheet
   * @param progress gets one stage from {@link #forEach}, in bytes of the file
   */
  public static TableReader open(Path file, Predicate<String> isKnownHeader, Progress progress) {
    if (TableFormat.of(file) == TableFormat.UNKNOWN) {
      throw Problem.of(
              "Ajimi reads tables whose names end in .jsonl, .ndjson, .json, .csv, .tsv, .xlsx or .xls, with or without .gz.",
              "読み込める表は .jsonl、.ndjson、.json、.csv、.tsv、.xlsx、.xls (.gz 付きも可) です。")
          .in(file);
    }
    PeekableInput input = null;
    Workbook workbook = null;
    try {
      try {
        input = new PeekableInput(file);
        workbook = Workbook.openIfOne(input);
        RowSource source =
            workbook == null ? text(input, isKnownHeader) : workbook.table(file, isKnownHeader);
        return new TableReader(input, workbook, source, progress);
      } catch (IOException | RuntimeException e) {
        release(input, workbook);
        throw e;
      }
    } catch (IOException e) {
      throw PeekableInput.failure(file, e);
    }
  }

  /**
   * As {@link #open}, but every row is data, under the names that {@link Headers#unnamed} gives.
   */
  public static TableReader openWithoutHeader(Path file, Progress progress) {
    TableReader table = open(file, header -> false, progress);
    return table.source instanceof GridSource grid
        ? new TableReader(table.input, table.workbook, grid.withoutHeader(file), progress)
        : table;
  }

  private static RowSource text(PeekableInput input, Predicate<String> isKnownHeader)
      throws IOException {
    TableFormat format = TableFormat.of(input.file());
    if (format == TableFormat.JSON || format == TableFormat.JSON_LINES) {
      return JsonDocument.isOne(input)
          ? new JsonDocument(input)
          : new JsonLines(new LineReader(input));
    }
    var lines = new LineReader(input);
    DelimitedDialect dialect =
        DelimitedDialect.of(lines, format == TableFormat.CSV ? ',' : '\t', isKnownHeader);
    CellGridReader grid = new DelimitedReader(lines, dialect);
    return new GridSource(input.file(), grid, DetectedHeader.of(grid, isKnownHeader), 0);
  }

  /** The column names in order, all different. For JSON, the keys of the first 200 rows. */
  public List<String> headers() {
    List<String> known = headers;
    if (known == null) {
      known = source instanceof GridSource grid ? grid.headers() : keys();
      headers = known;
    }
    return known;
  }

  private List<String> keys() {
    Set<String> keys = new LinkedHashSet<>();
    for (Row row : consumed ? first : head(ROWS_FOR_KEYS)) {
      try {
        row.cells().fieldNames().forEachRemaining(keys::add);
      } catch (Problem reportedWhenRead) {
        continue;
      }
    }
    return List.copyOf(keys);
  }

  /** Up to {@code n} rows from the start, which {@link #forEach} then gives as well. */
  public List<Row> head(int n) {
    requireUnconsumed();
    try {
      while (ahead.size() < n) {
        Row row = next();
        if (row == null) {
          break;
        }
        ahead.add(row);
      }
    } catch (Problem e) {
      if (ahead.isEmpty()) {
        throw e;
      }
      failure = e;
    }
    return List.copyOf(ahead.subList(0, Math.min(n, ahead.size())));
  }

  /** Gives every row in order, on this thread. It can be called once, after any {@link #head}. */
  public void forEach(Consumer<Row> action) {
    requireUnconsumed();
    if (source instanceof JsonLines) {
      // Their keys are seldom asked for, and slow to parse at the start.
      first = head(ROWS_FOR_KEYS);
    } else {
      headers();
    }
    consumed = true;
    long size = file.toFile().length();
    progress.begin(say("Reading %s", "%s を読み込み中", file.getFileName()), size);
    ahead.forEach(action);
    ahead.clear();
    int count = 0;
    for (Row row = next(); row != null; row = next()) {
      action.accept(row);
      if (++count % ROWS_PER_REPORT == 0) {
        Workbook book = workbook;
        report(Math.min(size, (long) (size * (book == null ? input.done() : book.done()))));
      }
    }
    report(size);
  }

  /**
   * As {@link #forEach}, where a Problem with one row ends the reading and is placed at that row.
   */
  public void forEachOrStop(Consumer<Row> action) {
    forEach(
        row -> {
          try {
            action.accept(row);
          } catch (Problem e) {
            throw e.in(file, row.number());
          }
        });
  }

  /** The header of a column that the table must have. */
  public String require(ColumnHeading heading) {
    List<String> found = headers();
    return Problem.about(file, () -> heading.requiredAmong(found));
  }

  private void report(long position) {
    progress.advance(position - reported);
    reported = position;
  }

  private @Nullable Row next() {
    Problem earlier = failure;
    if (earlier != null) {
      throw earlier;
    }
    try {
      return source.next();
    } catch (IOException e) {
      throw PeekableInput.failure(file, e);
    }
  }

  private void requireUnconsumed() {
    if (consumed) {
      throw new IllegalStateException("The rows of " + file + " have been read");
    }
  }

  @Override
  public void close() {
    Io.run(file, () -> release(input, workbook));
  }

  private static void release(@Nullable PeekableInput input, @Nullable Workbook workbook)
      throws IOException {
    try (input) {
      if (workbook != null) {
        workbook.close();
      }
    }
  }
}
