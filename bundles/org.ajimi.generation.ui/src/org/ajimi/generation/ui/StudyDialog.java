package org.ajimi.generation.ui;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.generation.runs.StudyOfRuns;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FormFields;
import org.eclipse.swt.widgets.Text;

/** From some runs to a blind study of what they write, in the Evaluate perspective. */
final class StudyDialog {

  private StudyDialog() {}

  static void open(ModelsState modelsState, List<TrainingRun> runs) {
    Workspace workspace = modelsState.workspace;
    modelsState.load(
        () -> StudyOfRuns.forms(modelsState.project, runs.get(0).task()),
        forms ->
            TaskDialog.<NewStudy.Started>open(
                workspace,
                say("Start a blind study", "ブラインド調査を開始"),
                say("Start", "開始"),
                fields -> form(fields, modelsState, runs, forms),
                started -> show(workspace, started)));
  }

  private static TaskDialog.Task<NewStudy.Started> form(
      FormFields fields, ModelsState modelsState, List<TrainingRun> runs, List<String> forms) {

    modelsState
        .widgets()
        .paragraph(
            fields.line(say("Runs", "学習")),
            runs.stream().map(TrainingRun::name).collect(Collectors.joining(", ")));
    Text name = fields.text(say("Name", "名前"), "", say("such as round1", "例: round1"));
    Text team =
        fields.text(say("Evaluators", "評価者"), "", say("names between commas", "名前をカンマで区切る"));
    Supplier<String> form = fields.choice(say("Form", "フォーム"), forms, it -> it);
    IntSupplier size = fields.number(say("Held-out recipes", "評価用レシピの数"), RecipeDraw.SIZE);
    IntSupplier seed = fields.number(say("Seed", "シード"), 1);
    BooleanSupplier used =
        fields.check(say("Include used recipes, which a study already has", "調査で使用済みのレシピも含める"));
    BooleanSupplier noControl =
        fields.check(say("Do not mix in the real texts as a control", "実際の文章を対照として混ぜない"));
    return () -> {
      var study =
          new StudyOfRuns(
              CampaignNames.checked(name.getText()),
              runs,
              form.get(),
              size.getAsInt(),
              !noControl.getAsBoolean(),
              NewCampaign.annotatorsIn(team.getText()),
              seed.getAsInt(),
              used.getAsBoolean());
      TextGenerator generator = modelsState.generator(runs.get(0).taskKey());
      return progress ->
          study.start(
              modelsState.project,
              generator,
              modelsState.workspace.services(),
              Clock.systemUTC(),
              progress);
    };
  }

  private static void show(Workspace workspace, NewStudy.Started started) {
    workspace.showStatus(started.summary());
    workspace.showStudy(started.created().campaign().name(), Workspace.STUDY_VIEW);
  }
}
