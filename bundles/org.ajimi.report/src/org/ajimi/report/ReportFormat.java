package org.ajimi.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Problem;
import org.ajimi.tables.TableWriter;

/** The files that a report can become. */
public enum ReportFormat {
  HTML(".html"),
  MARKDOWN(".md"),
  LATEX(".tex"),
  EXCEL(".xlsx");

  private final String ending;

  ReportFormat(String ending) {
    this.ending = ending;
  }

  public String ending() {
    return ending;
  }

  /** Refuses any other ending, so ask before long work. */
  public static ReportFormat of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return Stream.of(values())
        .filter(format -> name.endsWith(format.ending))
        .findFirst()
        .orElseThrow(
            () ->
                Problem.of(
                        "end a report's name in .html, .md, .tex or .xlsx.",
                        "レポートのファイル名の末尾は .html、.md、.tex、.xlsx のいずれかにしてください。")
                    .in(file));
  }

  void write(ReportDocument report, Path file) {
    switch (this) {
      case HTML -> AtomicFile.writeText(file, HtmlReport.of(report));
      case MARKDOWN -> AtomicFile.writeText(file, MarkdownReport.of(report));
      case LATEX -> AtomicFile.writeText(file, LatexReport.of(report));
      case EXCEL ->
          TableWriter.writeWorkbook(
              file,
              report.tables().stream()
                  .map(table -> table.withBoundsApart().sheet(table.title(), ReportFormat::stored))
                  .toList());
    }
  }

  private static JsonNode stored(ReportCell cell) {
    return cell.number().isPresent()
        ? DoubleNode.valueOf(cell.number().getAsDouble())
        : TextNode.valueOf(cell.equals(ReportCell.MISSING) ? "" : cell.text());
  }
}
