package org.ajimi.annotation.ui.label;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.labelling.LabellingSession;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.team.CampaignPart;
import org.ajimi.annotation.ui.team.PackageDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.ActiveAnnotators;

/** The Label view. It asks who is labelling, unless that is known, and starts their session. */
public final class LabelPart extends CampaignPart {
  private record Start(LabellingSession session, Guideline guideline) {}

  @Override
  protected void build(CampaignSite context) {
    Campaign campaign = context.campaign();
    Optional<String> annotator = ActiveAnnotators.annotator(context.workspace(), campaign);
    Consumer<String> setAnnotator =
        name -> {
          ActiveAnnotators.setAnnotator(context.workspace(), campaign, name);
          context.changed("");
        };
    if (campaign.closed()) {
      var notice =
          context
              .site()
              .emptyState(
                  say("This study is closed", "この調査は終了しました"),
                  say(
                      "Its systems are known, so it takes no more answers.",
                      "システム名が公開されたため、回答は受け付けていません。"));
      if (campaign.viewer().isEmpty()) {
        notice.addButton(
            say("See the results", "結果を見る"),
            () -> context.workspace().showStudy(campaign.name(), Workspace.RESULTS_VIEW));
      }
      return;
    }
    if (annotator.isEmpty()) {
      askForAnnotator(context, campaign.activeAnnotators(), setAnnotator);
      return;
    }
    context
        .widgets()
        .note(context.toolbarSlot(), say("Labelling as %s", "作業者: %s", annotator.get()));
    if (campaign.viewer().isEmpty()) {
      context.site().button(say("Stop labelling", "作業を終了"), () -> setAnnotator.accept(""));
    }
    PackageDialogs.addSendBackButton(context, context.site()::button);
    startSession(context, annotator.get());
  }

  private static void askForAnnotator(
      CampaignSite context, List<String> annotators, Consumer<String> setAnnotator) {
    context
        .site()
        .emptyState(
            say("Who is labelling?", "作業者を選んでください"),
            say(
                "Each annotator gets their own order of items, and sees no one else's labels.",
                "項目の順序は作業者ごとに異なり、ほかの人のラベルは表示されません。"))
        .addButtons(annotators, setAnnotator);
  }

  private static void startSession(CampaignSite context, String annotator) {
    Campaign campaign = context.campaign();
    PartSite site = context.site();
    Optional<Start> kept = site.kept(Start.class);
    site.load(
        say("Loading your items", "担当の項目を読み込み中"),
        progress ->
            kept.orElseGet(
                () ->
                    new Start(
                        new LabellingSession(campaign, annotator, Clock.systemUTC()),
                        Campaigns.guideline(campaign, campaign.guideline()))),
        start -> {
          site.keep(Start.class, start);
          new LabellingView(context, start.session, start.guideline).start();
        });
  }
}
