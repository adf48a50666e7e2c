package org.ajimi.annotation.commands.campaign;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=campaign adjudicate")
@Command(
    description = {
      "Gives an item its final label, or excludes it. Annotators' labels stay.",
      "項目の最終ラベルを決めるか、除外します。作業者のラベルは残ります。"
    },
    footer = "  ajimi campaign adjudicate pilot --item 12 --label partial --note \"same steps\"")
public final class AdjudicateCommand extends CampaignCommand {
  @Mixin ItemQuestionOptions named = new ItemQuestionOptions();

  @ArgGroup(multiplicity = "1")
  DecisionOptions decision = new DecisionOptions();

  @Option(
      names = "--note",
      paramLabel = "TEXT",
      description = {"Why it has this label.", "このラベルにした理由。"})
  String note = "";

  @Option(
      names = "--by",
      paramLabel = "NAME",
      description = {"Who decides. The default is you.", "裁定する人。既定は自分です。"})
  String by = System.getProperty("user.name");

  static final class DecisionOptions {
    @Option(
        names = "--label",
        paramLabel = "L",
        description = {"The final label.", "最終ラベル。"})
    String label = "";

    @Option(
        names = "--exclude",
        paramLabel = "REASON",
        description = {"Exclude the item instead.", "項目を除外します。"})
    Optional<String> exclusion = Optional.empty();

    @Option(
        names = "--withdraw",
        description = {"Take the decision back instead.", "裁定を取り消します。"})
    boolean withdraw;
  }

  @Override
  protected void run(Campaign campaign, Terminal terminal) {
    ItemFacts item = ItemFacts.named(campaign, named.item);
    var adjudication = new Adjudication(campaign, by, Clock.systemUTC());
    if (decision.exclusion.isPresent()) {
      adjudication.exclude(item, decision.exclusion.get());
    } else if (!decision.withdraw) {
      adjudication.decide(
          item, Forms.question(campaign.form(), named.question), decision.label, note);
    } else if (named.question.isEmpty()) {
      adjudication.withdraw(item, campaign.form().getQuestions());
    } else {
      adjudication.withdraw(item, List.of(Forms.question(campaign.form(), named.question)));
    }
    terminal.result(
        Json.object().put("item", item.name()).put("saved", true), say("Saved.", "保存しました。"));
  }
}
