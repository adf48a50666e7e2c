package org.ajimi.annotation.commands.campaign;

import static org.ajimi.core.Language.say;

import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=campaign add")
@Command(
    description = {
      "Adds an annotator, who gets the items that everyone labels, or brings a retired one back.",
      "作業者を追加して全員共通の項目を割り当てるか、担当を外した人を戻します。"
    },
    footer = "  ajimi campaign add pilot --annotator c --share")
public final class AddCommand extends CampaignCommand {
  @Option(
      names = "--annotator",
      required = true,
      paramLabel = "A",
      description = {"Who joins or returns.", "追加する、または戻す作業者。"})
  String annotator = "";

  @Option(
      names = "--share",
      description = {
        "Also move a fair share of the others' single items that are not yet begun.",
        "ほかの人の未着手の単独項目も、均等になるよう移します。"
      })
  boolean share;

  @Override
  protected void run(Campaign campaign, Terminal terminal) {
    int items = CampaignTeam.add(campaign, annotator, share);
    String name = Campaigns.reopen(campaign).annotator(annotator).name();
    terminal.result(
        Json.object().put("annotator", name).put("items", items),
        say("%s has %,d items.", "%s に %,d 項目を割り当てました。", name, items));
  }
}
