package org.ajimi.annotation.report;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.report.ReportCell;
import org.ajimi.report.ReportTable;
import org.ajimi.tables.Json;

/**
 * What a report rests on.
 *
 * @param source where the items came from; empty while that could name a hidden system
 * @param items those that are data, so without gold and practice
 * @param shared those of them that everyone labels
 * @param requeued labels that await relabelling, and are in no figure until then
 * @param omissions sentences on what else is stored and in no figure
 */
public record ReportProvenance(
    String campaign,
    String form,
    int formVersion,
    String source,
    long seed,
    String corpus,
    int guideline,
    int requeued,
    List<String> omissions,
    int items,
    int shared,
    Instant made) {

  public static ReportProvenance of(CampaignSnapshot snapshot, Clock clock) {
    record Design(long seed, JsonNode json) {}
    Campaign campaign = snapshot.campaign();
    Design design =
        campaign
            .read(
                sql ->
                    sql.first(
                        "SELECT seed, provenance FROM design WHERE campaign = ?",
                        row -> new Design(row.getLong(1), Json.parse(row.getString(2))),
                        campaign.id()))
            .orElseThrow();
    List<ItemFacts> data = snapshot.data();
    return new ReportProvenance(
        campaign.name(),
        campaign.form().getName(),
        campaign.form().getVersion(),
        campaign.closed() ? design.json.path("source").asText() : "",
        design.seed,
        design.json.path("corpus").asText(),
        campaign.guideline(),
        snapshot.requeued(),
        snapshot.omissions(),
        data.size(),
        (int) data.stream().filter(item -> item.role() == ItemFacts.Role.SHARED).count(),
        clock.instant());
  }

  /** Empty unless labels are missing from the figures. */
  public String warning() {
    List<String> sentences = new ArrayList<>(omissions);
    if (requeued > 0) {
      sentences.add(
          say(
              "Labels that await relabelling, and are in none of these figures: %,d",
              "付け直し待ちのため集計に含めていないラベル: %,d 件", requeued));
    }
    return String.join(" ", sentences);
  }

  ReportTable table() {
    return new ReportTable(
        "provenance",
        say("Provenance", "作成条件"),
        List.of(say("Fact", "項目"), say("Value", "値")),
        List.of(
            row(say("Campaign", "キャンペーン"), ReportCell.text(campaign)),
            row(say("Form", "フォーム"), ReportCell.text(form)),
            row(say("Form version", "フォームの版"), ReportCell.count(formVersion)),
            row(say("Items", "項目数"), ReportCell.count(items)),
            row(say("Items that everyone labels", "全員が担当する項目数"), ReportCell.count(shared)),
            row(say("Seed", "シード"), ReportCell.text(Long.toString(seed))),
            row(say("Corpus version", "コーパスの版"), ReportCell.text(corpus)),
            row(say("Guideline version", "ガイドラインの版"), ReportCell.count(guideline)),
            row(say("Labels that await relabelling", "付け直し待ちのラベル数"), ReportCell.count(requeued)),
            row(say("Report made", "作成日時"), ReportCell.time(made))),
        List.of());
  }

  private static List<ReportCell> row(String name, ReportCell value) {
    return List.of(ReportCell.text(name), value);
  }
}
