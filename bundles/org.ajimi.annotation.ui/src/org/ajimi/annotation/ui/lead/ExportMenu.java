package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.results.LabelExport;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.ui.Place;
import org.ajimi.ui.Exports;

/** The menu by which a campaign's labels and reports leave. */
final class ExportMenu {
  private ExportMenu() {}

  static void add(Place place) {
    Campaign campaign = place.campaign();
    Map<String, Runnable> actions = new LinkedHashMap<>();
    for (LabelExport kind : LabelExport.values()) {
      String name = campaign.name() + "-" + kind.name().toLowerCase(Locale.ROOT);
      actions.put(
          kind.label() + "…",
          () -> Exports.sheet(place.workspace(), name, progress -> kind.of(Ledger.of(campaign))));
    }
    place.kit().menu(place.tool(), say("Export", "書き出す"), actions);
  }
}
