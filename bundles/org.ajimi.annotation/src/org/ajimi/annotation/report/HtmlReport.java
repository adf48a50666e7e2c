package org.ajimi.annotation.report;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import org.ajimi.annotation.Forms;
import org.ajimi.charts.Palette;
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

  private final CampaignReport report;
  private final HtmlPage page = new HtmlPage();

  private HtmlReport(CampaignReport report) {
    this.report = report;
  }

  static String of(CampaignReport report) {
    var head = new HtmlPage();
    head.text("title", "", report.title());
    Palette palette = HtmlPage.PALETTE;
    return PAGE.formatted(
        Language.current().code(),
        head,
        HtmlPage.colour(palette.paper()),
        HtmlPage.colour(palette.surface()),
        HtmlPage.colour(palette.ink()),
        HtmlPage.colour(palette.muted()),
        HtmlPage.colour(palette.line()),
        HtmlPage.colour(palette.accent()),
        HtmlPage.colour(palette.warning()),
        styleSheet(),
        new HtmlReport(report).body());
  }

  private static String styleSheet() {
    try (var in = HtmlReport.class.getResourceAsStream("report.css")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private HtmlPage body() {
    page.element("header", "", this::heading);
    page.element("section", "", this::overview);
    report.questions().forEach(tables -> page.element("section", "", () -> question(tables)));
    page.element("section", "", () -> page.table(report.provenance().table()));
    return page;
  }

  private void heading() {
    Provenance about = report.provenance();
    page.text("p", "kicker", say("Annotation report", "アノテーションのレポート"));
    page.text("h1", "", about.campaign());
    page.text(
        "p",
        "",
        say(
            "Items: %,d · Annotators: %,d · Guideline version %d",
            "%,d 項目 · 作業者 %,d 人 · ガイドライン第 %d 版",
            about.items(),
            report.dashboard().annotators().size(),
            about.guideline()));
    if (about.requeued() > 0) {
      page.text(
          "p",
          "warning",
          say(
              "Labels that await relabelling, and are in none of these figures: %,d",
              "付け直し待ちのため集計に含めていないラベル: %,d 件", about.requeued()));
    }
  }

  private void overview() {
    page.table(OverviewTables.agreement(report.dashboard()));
    page.table(OverviewTables.annotators(report.dashboard()));
    page.chart(say("Progress", "進捗"), report.dashboard().progressChart(), true, barsHeight());
  }

  private void question(QuestionTables tables) {
    QuestionBoard board = tables.board();
    page.text("h2", "", Forms.wording(board.question()));
    page.table(tables.coefficients());
    page.table(tables.pairwise());
    if (!board.trend().points().isEmpty()) {
      page.chart(say("Kappa over time", "κ の推移"), board.trend().chart(), true, 220);
    }
    page.chart(say("Label mix", "ラベルの内訳"), board.mixChart(), false, barsHeight());
    page.table(tables.mix());
    tables.confusion().ifPresent(page::table);
    page.table(tables.finalLabels());
  }

  private int barsHeight() {
    return 70 + 26 * report.dashboard().annotators().size();
  }
}
