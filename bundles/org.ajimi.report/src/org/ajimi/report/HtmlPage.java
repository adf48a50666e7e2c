package org.ajimi.report;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.ajimi.charts.Palette;
import org.ajimi.core.Io;
import org.commonmark.renderer.html.HtmlWriter;

/** Writes the parts of a report as HTML. All text goes through the writer, which escapes it. */
final class HtmlPage {
  static final Palette PALETTE = Palette.LIGHT;

  private final StringBuilder html = new StringBuilder();
  private final HtmlWriter out = new HtmlWriter(html);

  static String colour(int rgb) {
    return "#%06x".formatted(rgb);
  }

  void text(String tag, String style, String text) {
    element(tag, style, () -> out.text(text));
  }

  /** The style is a class of the style sheet, or empty. */
  void element(String tag, String style, Runnable content) {
    element(tag, style.isEmpty() ? Map.of() : Map.of("class", style), content);
  }

  private void element(String tag, Map<String, String> attributes, Runnable content) {
    out.tag(tag, attributes);
    content.run();
    out.tag("/" + tag);
    out.line();
  }

  void table(ReportTable table) {
    boolean heated =
        table.rows().stream().flatMap(List::stream).anyMatch(it -> it.heat().isPresent());
    List<String> styles =
        IntStream.range(0, table.columns().size())
            .mapToObj(column -> table.isNumeric(column) ? "number" : "")
            .toList();
    element(
        "figure",
        table.columns().size() > 6
                || table.rows().stream()
                    .flatMap(List::stream)
                    .anyMatch(it -> !it.bounds().isEmpty())
            ? "wide"
            : "",
        () -> {
          text("figcaption", "", table.title());
          element(
              "table",
              heated && table.isNumeric(1) ? "heat" : "",
              () -> {
                row("th", table.columns().stream().map(ReportCell::text).toList(), styles);
                table.rows().forEach(cells -> row("td", cells, styles));
              });
          table.notes().forEach(note -> text("p", "note", note));
        });
  }

  private void row(String tag, List<ReportCell> cells, List<String> styles) {
    out.tag("tr");
    for (int column = 0; column < cells.size(); column++) {
      ReportCell cell = cells.get(column);
      Map<String, String> attributes = new TreeMap<>(Map.of("class", styles.get(column)));
      cell.heat()
          .ifPresent(it -> attributes.put("style", "background:" + colour(PALETTE.heat(it))));
      element(tag, attributes, () -> content(cell));
    }
    out.tag("/tr");
  }

  private void content(ReportCell cell) {
    out.text(cell.text());
    if (!cell.bounds().isEmpty()) {
      text("small", "", cell.range());
    }
  }

  void chart(ReportDocument.Figure figure) {
    String title = figure.title();
    var png = new ByteArrayOutputStream();
    Io.runUnchecked(() -> figure.export().png(png));
    String source =
        "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
    element(
        "figure",
        figure.wide() ? "wide" : "",
        () -> {
          text("figcaption", "", title);
          out.tag("img", new TreeMap<>(Map.of("alt", title, "src", source)), true);
        });
  }

  @Override
  public String toString() {
    return html.toString();
  }
}
