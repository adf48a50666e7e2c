package org.ajimi.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Io;
import org.ajimi.core.OutputGuard;
import org.ajimi.core.Problem;

/** Streams rows into a file, which is replaced only once all of them are on disk. */
public final class TableWriter {
  /** Writes one row. */
  interface Sink {
    void write(ObjectNode row) throws IOException;
  }

  private TableWriter() {}

  /** Refuses a file that {@link #write} could not make. Call it before long work. */
  public static void check(Path out) {
    checkWritable(OutputGuard.WITHOUT_INPUTS.check(out));
  }

  private static void checkWritable(Path out) {
    TableFormat format = TableFormat.of(out);
    boolean text =
        format == TableFormat.JSON_LINES || format == TableFormat.CSV || format == TableFormat.TSV;
    if (!text && (format != TableFormat.XLSX || TableFormat.isGzip(out))) {
      throw Problem.of(
              "end the name in .jsonl, .csv or .tsv, with or without .gz, or in .xlsx.",
              "ファイル名の末尾は .jsonl、.csv、.tsv (.gz 付きも可) または .xlsx にしてください。")
          .in(out);
    }
    if (Files.isDirectory(out)) {
      throw Problem.of("this is a folder. Name a file.", "これはフォルダーです。ファイル名を指定してください。").in(out);
    }
    Path folder = out.toAbsolutePath().getParent();
    if (!Files.isDirectory(folder)) {
      throw Problem.of(
              "the folder %s does not exist. Create it first.",
              "フォルダー %s がありません。先に作成してください。", folder)
          .in(out);
    }
    if (!Files.isWritable(folder)) {
      throw Problem.of("the folder %s is read-only.", "フォルダー %s は書き込みできません。", folder).in(out);
    }
  }

  /** Whether {@link #write} uses its list of columns for this file. */
  public static boolean needsColumns(Path out) {
    return TableFormat.of(out) != TableFormat.JSON_LINES;
  }

  /**
   * Writes a table in the format that the file's ending names. JSON Lines holds each row whole; the
   * others hold the named columns, with arrays and objects as JSON text.
   *
   * @param rows is called once, and passes each row to the consumer it is given
   */
  public static void write(Path out, List<String> columns, Consumer<Consumer<ObjectNode>> rows) {
    writeStored(OutputGuard.WITHOUT_INPUTS.check(out), columns, rows);
  }

  /** As {@link #write}, for a table of a project's own store, which that refuses to replace. */
  public static void writeStored(
      Path out, List<String> columns, Consumer<Consumer<ObjectNode>> rows) {
    checkWritable(out);
    TableFormat format = TableFormat.of(out);
    if (format == TableFormat.XLSX) {
      List<Sheet> sheets = List.of(new Sheet("Sheet1", columns, rows));
      AtomicFile.write(out, bytes -> XlsxWriter.write(out, bytes, sheets));
      return;
    }
    AtomicFile.write(
        out,
        stored -> {
          try (OutputStream bytes = TableFormat.isGzip(out) ? gzip(stored) : stored) {
            Sink sink =
                format == TableFormat.JSON_LINES
                    ? row -> writeLine(row, bytes)
                    : DelimitedWriter.start(bytes, format == TableFormat.CSV ? ',' : '\t', columns);
            writeAll(rows, sink);
          }
        });
  }

  /** Writes one or more sheets into an .xlsx file. Names are made short and distinct for Excel. */
  public static void writeWorkbook(Path out, List<Sheet> sheets) {
    check(out);
    if (TableFormat.of(out) != TableFormat.XLSX) {
      throw Problem.of("a workbook's name must end in .xlsx.", "ブックのファイル名の末尾は .xlsx にしてください。")
          .in(out);
    }
    AtomicFile.write(out, bytes -> XlsxWriter.write(out, bytes, sheets));
  }

  private static OutputStream gzip(OutputStream out) throws IOException {
    return new BufferedOutputStream(new GZIPOutputStream(out, 1 << 16), 1 << 16);
  }

  private static void writeLine(ObjectNode row, OutputStream out) throws IOException {
    out.write(Json.bytes(row));
    out.write('\n');
  }

  static void writeAll(Consumer<Consumer<ObjectNode>> rows, Sink sink) throws IOException {
    try {
      rows.accept(row -> Io.runUnchecked(() -> sink.write(row)));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** A cell as a spreadsheet shows it. What JSON would write as null is empty. */
  static String text(JsonNode cell) {
    if (cell.isTextual()) {
      return cell.textValue();
    }
    String json = cell.isIntegralNumber() ? cell.asText() : Json.text(cell);
    return json.equals("null") ? "" : json;
  }
}
