package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.ajimi.annotation.setup.CampaignTeam;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.ActionCard;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Adds and retires annotators. */
final class TeamCard {
  private TeamCard() {}

  static void add(Composite parent, CampaignSite context) {
    new ActionCard(
            parent,
            context.widgets(),
            say("Annotators", "作業者"),
            String.join(", ", context.campaign().activeAnnotators()),
            say(
                "A newcomer gets the items that everyone labels. A retired annotator's labels stay, and their open items go to the others. Adding them again brings them back.",
                "追加した人には全員共通の項目が割り当てられます。担当を外してもラベルは残り、未完了の項目はほかの人に移ります。もう一度追加すると復帰します。"))
        .addButton(say("Add…", "追加…"), () -> addAnnotator(context))
        .addButton(say("Retire…", "担当を外す…"), () -> retire(context));
  }

  private static void addAnnotator(CampaignSite context) {
    TaskDialog.<String>open(
        context.workspace(),
        say("Add an annotator", "作業者を追加"),
        say("Add", "追加"),
        fields -> {
          Text name = fields.text(say("Name", "名前"), "", "");
          BooleanSupplier share =
              fields.check(
                  say(
                      "Take over a share of the items that others have not begun",
                      "ほかの人の未着手の項目も分担する"));
          return () -> {
            String typed = name.getText();
            boolean sharing = share.getAsBoolean();
            return progress ->
                say(
                    "%s has %,d items.",
                    "%s に %,d 項目を割り当てました。",
                    typed,
                    CampaignTeam.add(context.campaign(), typed, sharing));
          };
        },
        context::changed);
  }

  private static void retire(CampaignSite context) {
    TaskDialog.<String>open(
        context.workspace(),
        say("Retire an annotator", "作業者を担当から外す"),
        say("Retire", "担当を外す"),
        fields -> {
          Supplier<String> who =
              fields.choice(
                  say("Annotator", "作業者"), context.campaign().activeAnnotators(), name -> name);
          return () -> {
            String name = who.get();
            return progress ->
                say(
                    "%s is retired, and %,d items went to the others.",
                    "%s を担当から外し、%,d 項目をほかの作業者に移しました。",
                    name,
                    CampaignTeam.retire(context.campaign(), name));
          };
        },
        context::changed);
  }
}
