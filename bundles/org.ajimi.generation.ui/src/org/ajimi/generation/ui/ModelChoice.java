package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Writer;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/**
 * Which run writes. It starts on the one that is chosen in the list of runs, else on the newest.
 */
final class ModelChoice {
  private final List<Run> models;
  private final Combo combo;

  ModelChoice(Composite parent, Studio studio, List<Run> models) {
    this.models = models;
    List<String> names = models.stream().map(Run::name).toList();
    combo = Kit.wide(studio.kit().choice(parent, names, i -> studio.chosen = names.get(i)));
    combo.select(Math.max(0, names.indexOf(studio.chosen)));
    Writer writer = studio.writer(models.get(0).task());
    // A failure to start shows again, with its advice, when something is to be written.
    studio
        .workspace
        .jobs()
        .run(
            combo,
            say("Preparing the model", "モデルを準備しています"),
            progress -> {
              writer.start();
              return writer;
            },
            started -> {},
            failure -> {});
  }

  Run get() {
    return models.get(combo.getSelectionIndex());
  }
}
