package org.ajimi.evaluation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.annotation.Campaign;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.ProjectPart;
import org.ajimi.ui.Topics;
import org.ajimi.ui.items.ActiveAnnotators;

/** A view of the Evaluate perspective. It shows nothing while an evaluator is at this window. */
public abstract class EvaluationPart extends ProjectPart {

  /** The studies are the project's, the newest first. */
  protected abstract void build(PartSite site, List<Campaign> studies);

  @Override
  protected final void build(PartSite site) {
    site.reloadOn(Topics.CAMPAIGNS);
    site.load(
        say("Opening the studies", "調査を開いています"),
        progress -> Studies.all(site.project(), site.workspace().services()),
        studies ->
            studies.stream()
                .filter(study -> ActiveAnnotators.annotator(site.workspace(), study).isPresent())
                .findFirst()
                .ifPresentOrElse(study -> keepBlind(site, study), () -> build(site, studies)));
  }

  private static void keepBlind(PartSite site, Campaign study) {
    site.emptyState(
            say(
                "%s is evaluating here",
                "%s が評価中です", ActiveAnnotators.annotator(site.workspace(), study).orElse("")),
            say(
                "Results and automatic checks are for the lead, and are put away meanwhile.",
                "結果と自動チェックは責任者用のため、評価中は表示しません。"))
        .addButton(
            say("Go on evaluating", "評価に戻る"), () -> site.workspace().showCampaign(study.name()));
  }
}
