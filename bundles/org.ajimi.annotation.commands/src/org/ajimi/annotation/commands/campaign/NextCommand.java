package org.ajimi.annotation.commands.campaign;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Clock;
import java.util.StringJoiner;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.corpus.RecipeText;
import org.ajimi.model.form.Question;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=campaign next")
@Command(
    description = {"Shows an annotator's next open item.", "作業者の次の未回答項目を表示します。"},
    footer = "  ajimi campaign next pilot --annotator a")
public final class NextCommand extends CampaignCommand {
  @Option(
      names = "--annotator",
      required = true,
      paramLabel = "A",
      description = {"Whose item.", "対象の作業者。"})
  String annotator = "";

  @Override
  protected void run(Campaign campaign, Terminal terminal) {
    campaign.refuseIfRetired(annotator);
    LabellingSession.View view =
        new LabellingSession(PurgedCampaigns.refuse(campaign), annotator, Clock.systemUTC()).view();
    ObjectNode json = Json.object().putNull("item");
    json.put("labelled", view.labelled()).put("skipped", view.skipped()).put("total", view.total());
    var text = new StringJoiner("\n\n").add(view.summary());
    if (view.displayed().isPresent()) {
      DisplayedItem displayed = view.displayed().get();
      Question question = campaign.form().getQuestions().get(view.question());
      String item = displayed.item().id();
      json.put("item", item).put("question", question.getName());
      Forms.labels(question).forEach(json.putArray("labels")::add);
      displayed.original().ifPresent(original -> show("original", original, json, text));
      show("recipe", displayed.recipe(), json, text);
      if (campaign.compares()) {
        json.put("first", displayed.item().text()).put("second", displayed.item().rival());
        text.add("first: " + displayed.item().text() + "\nsecond: " + displayed.item().rival());
      } else if (campaign.itemType().textColumn().isPresent()) {
        json.put("text", displayed.item().text());
        text.add(displayed.item().text());
      }
      text.add(
          "%s%n--item %s --question %s --label %s"
              .formatted(
                  Forms.wording(question),
                  item,
                  question.getName(),
                  String.join("|", Forms.labels(question))));
    }
    terminal.result(json, text.toString());
  }

  private static void show(
      String key, RecipeSnapshot snapshot, ObjectNode json, StringJoiner text) {
    json.set(key, RecipeJson.text(snapshot.recipe()));
    text.add("== " + key + "\n" + RecipeText.of(snapshot.recipe()));
  }
}
