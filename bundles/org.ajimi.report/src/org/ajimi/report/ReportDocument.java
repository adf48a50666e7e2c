package org.ajimi.report;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.ajimi.charts.Chart;
import org.ajimi.charts.ChartExport;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.tables.Sheet;

/**
 * Any report, described once for every {@link ReportFormat}.
 *
 * @param kind what sort of report it is, which stands above its name
 * @param warning empty if there is none
 */
public record ReportDocument(
    String kind, String name, String summary, String warning, List<Section> sections) {
  public ReportDocument {
    name = ReportTable.oneLine(name);
    summary = ReportTable.oneLine(summary);
    warning = ReportTable.oneLine(warning);
  }

  /** A table or a figure. */
  public sealed interface Part permits ReportTable, Figure {}

  /**
   * A chart.
   *
   * @param key names its files
   * @param height in points
   */
  public record Figure(String key, String title, Chart chart, boolean wide, int height)
      implements Part {
    public int width() {
      return wide ? 980 : 460;
    }

    ChartExport export() {
      return new ChartExport(chart, width(), height);
    }
  }

  /** Parts under a heading, unless that is empty. */
  public record Section(String heading, List<? extends Part> parts) {}

  String title() {
    return kind + ": " + name;
  }

  List<ReportTable> tables() {
    return parts(ReportTable.class);
  }

  private <T> List<T> parts(Class<T> type) {
    return sections.stream()
        .flatMap(it -> it.parts.stream())
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }

  /** Every table under its title, laid out by the given function. */
  public String toText(Function<Sheet, String> layout) {
    var text = new StringJoiner("\n");
    for (ReportTable table : tables()) {
      text.add("== " + table.title());
      text.add(layout.apply(table.sheet(table.key(), cell -> TextNode.valueOf(cell.whole()))));
      table.notes().forEach(text::add);
      text.add("");
    }
    return text.toString();
  }

  /** Writes the format that the file's ending names. */
  public void write(Path file) {
    ReportFormat.of(file).write(this, file);
  }

  /** Writes every format into a folder, and every chart as PNG and SVG. */
  public void writeAll(Path folder, Progress progress) {
    List<Figure> figures = parts(Figure.class);
    progress.begin(say("Writing the report", "レポートを書き出し中"), figures.size());
    for (ReportFormat format : ReportFormat.values()) {
      format.write(this, Folders.create(folder).resolve("report" + format.ending()));
    }
    for (Figure figure : figures) {
      Path charts = Folders.create(folder.resolve("charts"));
      ChartExport export = figure.export();
      AtomicFile.write(charts.resolve(figure.key + ".png"), export::png);
      AtomicFile.write(charts.resolve(figure.key + ".svg"), export::svg);
      progress.advance(1);
    }
  }
}
