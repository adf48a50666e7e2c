package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.Guidelines;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.ActionCard;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Revises the guideline, and requeues what an older version produced. */
final class GuidelineCard {
  private static final int EDITOR_HEIGHT = 220;

  private GuidelineCard() {}

  static void add(Composite parent, CampaignSite context) {
    Campaign campaign = context.campaign();
    String state = say("Version %d.", "第 %d 版。", campaign.guideline());
    if (campaign.requeuedBefore() > 1) {
      state +=
          say(
              " Answers from before version %d are asked again.",
              "第 %d 版より前の回答は付け直しの対象です。", campaign.requeuedBefore());
    }
    new ActionCard(
            parent,
            context.widgets(),
            say("Guideline", "ガイドライン"),
            state,
            say(
                "Each answer records the version it was given under. Requeued answers stay in the history.",
                "各回答には、その時点の版が記録されます。付け直しの対象になった回答も履歴に残ります。"))
        .addButton(say("Revise…", "改訂…"), () -> revise(context))
        .addButton(say("Requeue…", "付け直す…"), () -> requeue(context));
  }

  private static void revise(CampaignSite context) {
    Campaign campaign = context.campaign();
    context
        .workspace()
        .jobs()
        .run(
            context.body(),
            say("Loading", "読み込み中"),
            progress -> Campaigns.guideline(campaign, campaign.guideline()),
            current ->
                TaskDialog.<Campaign>open(
                    context.workspace(),
                    say("Revise the guideline (Markdown)", "ガイドラインを改訂（Markdown）"),
                    say("Save as a new version", "新しい版として保存"),
                    fields -> {
                      Text english = fields.area("English", current.english(), EDITOR_HEIGHT);
                      Text japanese = fields.area("日本語", current.japanese(), EDITOR_HEIGHT);
                      return () -> {
                        var revised = new Guideline(english.getText(), japanese.getText());
                        return progress -> Guidelines.revise(campaign, revised);
                      };
                    },
                    revised ->
                        context.changed(
                            say(
                                "The guideline is now at version %d.",
                                "ガイドラインを第 %d 版にしました。", revised.guideline()))));
  }

  private static void requeue(CampaignSite context) {
    Campaign campaign = context.campaign();
    List<Integer> versions =
        IntStream.iterate(campaign.guideline(), v -> v > 0, v -> v - 1).boxed().toList();
    TaskDialog.<Integer>open(
        context.workspace(),
        say("Requeue older answers", "古い回答を付け直す"),
        say("Apply", "適用"),
        fields -> {
          Supplier<Integer> before =
              fields.choice(
                  say("Ask again", "対象"),
                  versions,
                  v ->
                      v == 1
                          ? say("Nothing", "なし")
                          : say("Answers from before version %d", "第 %d 版より前の回答", v));
          return () -> {
            int version = before.get();
            return progress ->
                CampaignSnapshot.of(Guidelines.requeueBefore(campaign, version)).requeued();
          };
        },
        waiting ->
            context.changed(say("%,d labels will be asked again.", "%,d 件のラベルを付け直します。", waiting)));
  }
}
