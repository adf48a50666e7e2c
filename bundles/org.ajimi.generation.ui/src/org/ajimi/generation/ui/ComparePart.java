package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.ui.PartSite;

/** The Compare view, which scores the finished runs. */
public final class ComparePart extends ModelsPart {
  @Override
  void build(PartSite site, ModelsState modelsState, List<RunSnapshot> all) {
    reloadOnChange(
        site,
        all,
        now -> now.stream().filter(RunSnapshot::hasScores).map(RunSnapshot::run).toList());
    List<RunSnapshot> finished = all.stream().filter(RunSnapshot::hasScores).toList();
    if (finished.isEmpty()) {
      offerRun(
          site,
          say("No run has finished yet", "完了した学習はまだありません"),
          say(
              "Finished runs are scored here on recipes that they never saw, beside baselines that need no training.",
              "完了した学習を、学習に使っていないレシピで採点し、学習のいらないベースラインと並べます。"));
    } else {
      new ComparePanel(site.body(), modelsState, finished).compare();
    }
  }
}
