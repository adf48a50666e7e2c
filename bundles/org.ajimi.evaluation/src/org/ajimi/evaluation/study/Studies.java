package org.ajimi.evaluation.study;

import java.util.List;
import org.ajimi.agreement.AgreementMeasure;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.core.Problem;
import org.ajimi.core.Services;
import org.ajimi.project.Project;

/** A study is a campaign whose form is for titles or steps. */
public final class Studies {
  private Studies() {}

  /** The newest first, even those with a {@link Campaign#fault}. */
  public static List<Campaign> all(Project project, Services services) {
    return Campaigns.all(project.work(), services).stream()
        .filter(it -> TextKind.isJudgedBy(it.form()))
        .toList();
  }

  public static Campaign open(Project project, String name, Services services) {
    Campaign campaign = Campaigns.open(project.work(), name, services).asLead();
    if (!TextKind.isJudgedBy(campaign.form())) {
      throw Problem.of("%s is not a study of titles or steps.", "%s はタイトルや手順の調査ではありません。", name);
    }
    return campaign;
  }

  /** A study, or a campaign of an added item type whose systems are hidden in the same way. */
  public static Campaign openToClose(Project project, String name, Services services) {
    Campaign campaign = Campaigns.open(project.work(), name, services).asLead();
    if (!campaign.itemType().has(ItemType.Trait.SYSTEM_TEXT)) {
      throw Problem.of(
          "%s hides no systems, so it has nothing to close.",
          "%s には伏せたシステム名がないため、終了する必要はありません。", name);
    }
    return campaign;
  }

  /** The kind of Krippendorff's alpha that suits a question. */
  public static AgreementMeasure alpha(QuestionType type) {
    boolean ordered =
        type.has(QuestionType.Trait.ORDERED) && !type.has(QuestionType.Trait.PASS_OR_FAIL);
    return ordered ? AgreementMeasure.ALPHA_ORDINAL : AgreementMeasure.ALPHA_NOMINAL;
  }

  /** How many assigned items still lack an answer, over all active evaluators. */
  public static int unfinished(CampaignDashboard dashboard) {
    return dashboard.annotators().stream()
        .filter(it -> !it.retired())
        .mapToInt(it -> it.assigned() - it.labelled())
        .sum();
  }
}
