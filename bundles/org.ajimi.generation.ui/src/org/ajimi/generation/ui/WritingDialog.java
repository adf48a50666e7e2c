package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.generation.runs.DraftPrompts;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.tables.TableWriter;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.TypedInput;
import org.eclipse.swt.widgets.Text;

/** Has a run write for each recipe of a file, into another. */
final class WritingDialog {
  private WritingDialog() {}

  static void open(ModelsState modelsState, TrainingRun run) {
    modelsState.load(
        run::task,
        task ->
            TaskDialog.<String>open(
                modelsState.workspace,
                say("Write with %s", "%s で生成", run.name()),
                say("Write", "生成"),
                fields -> form(fields, modelsState, run, task),
                modelsState.workspace::showStatus));
  }

  private static TaskDialog.Task<String> form(
      FormFields fields, ModelsState modelsState, TrainingRun run, GenerationTask task) {
    Supplier<Path> recipes =
        fields.requiredFile(
            say("Recipes", "レシピ"),
            say("a table with %s", "%sのある表", task.reads()),
            FileDialogs.TABLES);
    Supplier<String> dish =
        task.textKind().orElse(TextKind.TITLES) == TextKind.TITLES
            ? fields.text(
                    say("Dish", "料理名"),
                    "",
                    say("optional: for recipes without a dish field", "任意: dish 列のないレシピの料理名"))
                ::getText
            : () -> "";
    String label = say("Write to", "保存先");
    Text out =
        fields.path(
            label, "", run.taskKey() + ".csv", shell -> FileDialogs.table(shell, run.taskKey()));
    var decoding = new DecodingFields(fields, modelsState.widgets(), task, 1);
    return () -> {
      Path from = recipes.get();
      Path to = TypedInput.requiredPath(label, out.getText());
      TableWriter.check(ExportDialogs.outputs(modelsState.workspace, List.of(from)).check(to));
      String given = dish.get();
      GenerationSettings decodingOptions = decoding.next();
      TextGenerator generator = modelsState.generator(task.key());
      return progress -> {
        List<Prompt> prompts =
            DraftPrompts.read(task, from, given, DishExtractor.of(modelsState.project), progress);
        generator.table(run, prompts, decodingOptions, progress).write(to);
        return say(
            "Wrote for %,d recipes to %s.", "レシピ %,d 件について生成し、%s に書き出しました。", prompts.size(), to);
      };
    };
  }
}
