package org.ajimi.report;

import org.ajimi.charts.Palette;
import org.ajimi.core.Io;
import org.ajimi.core.Language;

/** A report as one page that runs no script and fetches nothing. */
final class HtmlReport {
  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="%s">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      %s<style>
      :root { --paper: %s; --surface: %s; --ink: %s; --muted: %s; --line: %s; --accent: %s; --warning: %s; }
      %s</style>
      </head>
      <body>
      %s</body>
      </html>
      """;

  private HtmlReport() {}

  static String of(ReportDocument report) {
    var head = new HtmlPage();
    head.text("title", "", report.title());
    Palette palette = HtmlPage.PALETTE;
    return PAGE.formatted(
        Language.current().code(),
        head,
        HtmlPage.colour(palette.background()),
        HtmlPage.colour(palette.surface()),
        HtmlPage.colour(palette.foreground()),
        HtmlPage.colour(palette.muted()),
        HtmlPage.colour(palette.line()),
        HtmlPage.colour(palette.accent()),
        HtmlPage.colour(palette.warning()),
        Io.resourceText(HtmlReport.class, "report.css"),
        body(report));
  }

  private static HtmlPage body(ReportDocument report) {
    var page = new HtmlPage();
    page.element("header", "", () -> heading(report, page));
    report.sections().forEach(section -> page.element("section", "", () -> section(section, page)));
    return page;
  }

  private static void heading(ReportDocument report, HtmlPage page) {
    page.text("p", "kicker", report.kind());
    page.text("h1", "", report.name());
    page.text("p", "", report.summary());
    if (!report.warning().isEmpty()) {
      page.text("p", "warning", report.warning());
    }
  }

  private static void section(ReportDocument.Section section, HtmlPage page) {
    if (!section.heading().isEmpty()) {
      page.text("h2", "", section.heading());
    }
    for (ReportDocument.Part part : section.parts()) {
      if (part instanceof ReportTable table) {
        page.table(table);
      } else {
        page.chart((ReportDocument.Figure) part);
      }
    }
  }
}
