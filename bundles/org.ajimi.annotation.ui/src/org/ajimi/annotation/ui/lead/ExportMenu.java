package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.report.CampaignReport;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.report.ReportFormat;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.widgets.FileDialogs;

/** The menu that exports a campaign's labels and reports. */
final class ExportMenu {
  private ExportMenu() {}

  static void add(CampaignSite context) {
    Campaign campaign = context.campaign();
    Map<String, Runnable> actions = new LinkedHashMap<>();
    for (ReportFormat format : ReportFormat.values()) {
      actions.put(say("Report (%s)…", "レポート（%s）…", format.ending()), () -> report(context, format));
    }
    for (LabelExport kind : LabelExport.values()) {
      String name = campaign.name() + "-" + kind.name().toLowerCase(Locale.ROOT);
      actions.put(
          kind.label() + "…",
          () ->
              ExportDialogs.sheet(
                  context.workspace(), name, progress -> kind.of(CampaignSnapshot.of(campaign))));
    }
    context.widgets().menu(context.toolbarSlot(), say("Export", "書き出す"), actions);
  }

  private static void report(CampaignSite context, ReportFormat format) {
    Campaign campaign = context.campaign();
    FileDialogs.target(
            context.workspace().shell(), campaign.name() + format.ending(), "*" + format.ending())
        .ifPresent(
            file ->
                ExportDialogs.write(
                    context.workspace(),
                    file,
                    (out, progress) ->
                        CampaignReport.of(CampaignSnapshot.of(campaign), Clock.systemUTC())
                            .write(out)));
  }
}
