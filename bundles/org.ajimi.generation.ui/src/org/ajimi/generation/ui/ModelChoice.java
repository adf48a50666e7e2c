package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/**
 * Chooses the run whose model generates text. It starts on the one that is chosen in the list of
 * runs, else on the newest.
 */
final class ModelChoice {
  private final List<TrainingRun> models;
  private final Combo combo;

  ModelChoice(Composite parent, ModelsState modelsState, List<TrainingRun> models) {
    this.models = models;
    List<String> names = models.stream().map(TrainingRun::name).toList();
    combo =
        WidgetFactory.wide(
            modelsState.widgets().choice(parent, names, i -> modelsState.chosen = names.get(i)));
    combo.select(Math.max(0, names.indexOf(modelsState.chosen)));
    TextGenerator generator = modelsState.generator(models.get(0).taskKey());
    // A failure to start shows again, with its advice, when something is to be written.
    modelsState
        .workspace
        .jobs()
        .run(
            combo,
            say("Preparing the model", "モデルを準備しています"),
            progress -> {
              generator.start();
              return generator;
            },
            started -> {},
            failure -> {});
  }

  TrainingRun get() {
    return models.get(combo.getSelectionIndex());
  }
}
