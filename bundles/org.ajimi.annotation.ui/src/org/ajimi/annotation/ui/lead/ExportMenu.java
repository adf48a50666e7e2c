package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.report.CampaignReport;
import org.ajimi.annotation.report.ReportFormat;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.ui.Place;
import org.ajimi.ui.Exports;
import org.ajimi.ui.widgets.Choosers;

/** The menu by which a campaign's labels and reports leave. */
final class ExportMenu {
  private ExportMenu() {}

  static void add(Place place) {
    Campaign campaign = place.campaign();
    Map<String, Runnable> actions = new LinkedHashMap<>();
    for (ReportFormat format : ReportFormat.values()) {
      actions.put(say("Report (%s)…", "レポート（%s）…", format.ending()), () -> report(place, format));
    }
    for (LabelExport kind : LabelExport.values()) {
      String name = campaign.name() + "-" + kind.name().toLowerCase(Locale.ROOT);
      actions.put(
          kind.label() + "…",
          () -> Exports.sheet(place.workspace(), name, progress -> kind.of(Ledger.of(campaign))));
    }
    place.kit().menu(place.tool(), say("Export", "書き出す"), actions);
  }

  private static void report(Place place, ReportFormat format) {
    Campaign campaign = place.campaign();
    Choosers.target(
            place.workspace().shell(), campaign.name() + format.ending(), "*" + format.ending())
        .ifPresent(
            file ->
                Exports.write(
                    place.workspace(),
                    file,
                    (out, progress) ->
                        CampaignReport.of(Ledger.of(campaign), Clock.systemUTC()).write(out)));
  }
}
