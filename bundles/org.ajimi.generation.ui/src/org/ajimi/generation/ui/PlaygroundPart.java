package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.ui.PartSite;

/** The Playground view, in which a model suggests titles. */
public final class PlaygroundPart extends ModelsPart {
  @Override
  void build(PartSite site, ModelsState modelsState, List<RunSnapshot> all) {
    reloadOnChange(site, all, ModelsPart::writableTasks);
    List<TrainingRun> models = RunSnapshot.models(all, TitlesTask.KEY);
    if (models.isEmpty()) {
      offerRun(
          site,
          say("No model writes titles yet", "タイトルを書くモデルはまだありません"),
          say(
              "Once a run has reached its first validation, type a dish and a few words here to get titles for it.",
              "学習が最初の検証まで進むと、料理名と短い紹介文からタイトルの候補を作れます。"));
    } else {
      new PlaygroundPanel(site, modelsState, models);
    }
  }
}
