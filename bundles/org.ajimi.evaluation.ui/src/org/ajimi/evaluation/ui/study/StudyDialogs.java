package org.ajimi.evaluation.ui.study;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.evaluation.study.DrawnRecipes;
import org.ajimi.evaluation.study.ImportStudy;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.TypedInput;
import org.eclipse.swt.widgets.Text;

/** Draws recipes, and starts, imports and closes studies. */
public final class StudyDialogs {
  private StudyDialogs() {}

  static void draw(PartSite site) {
    TaskDialog.<String>open(
        site.workspace(),
        say("Draw recipes for systems to write for", "生成に使うレシピを抽出"),
        say("Draw", "抽出"),
        fields -> {
          Supplier<RecipeDraw> draw = drawFields(fields);
          String label = say("Write to", "保存先");
          Text out =
              fields.path(
                  label,
                  site.project().folder().resolve("study-recipes.jsonl").toString(),
                  "",
                  shell -> FileDialogs.table(shell, "study-recipes"));
          return () -> {
            RecipeDraw request = draw.get();
            Path file =
                ExportDialogs.outputs(site.workspace(), request.exclude())
                    .check(TypedInput.requiredPath(label, out.getText()));
            return progress -> {
              DrawnRecipes drawn = request.fromCorpus(new Corpus(site.project()), progress);
              drawn.table().write(file);
              return say("Wrote %s.", "%s に書き出しました。", file) + " " + drawn.summary();
            };
          };
        },
        site.workspace()::showStatus);
  }

  private static Supplier<RecipeDraw> drawFields(FormFields fields) {
    IntSupplier size = fields.number(say("Recipes", "レシピ数"), RecipeDraw.SIZE);
    Supplier<Optional<Path>> excluded =
        fields.file(
            say("Leave out", "除くレシピ"),
            say("optional: a table of the training set's ids", "任意: 学習に使ったレシピの ID の表"),
            FileDialogs.TABLES);
    IntSupplier popular =
        fields.number(say("Popular from (reports)", "除くつくれぽ数（以上）"), RecipeDraw.POPULAR_FROM);
    fields.note(
        say("Popular recipes are left out too. 0 keeps them.", "この数以上の人気レシピも除きます。0 なら除きません。"));
    IntSupplier seed = fields.number(say("Seed", "シード"), 1);
    BooleanSupplier used =
        fields.check(say("Include used recipes, which a study already has", "調査で使用済みのレシピも含める"));
    BooleanSupplier trained =
        fields.check(
            say(
                "Include trained recipes, which the project's runs learnt",
                "このプロジェクトで学習済みのレシピも含める"));
    return () ->
        new RecipeDraw(
            size.getAsInt(),
            excluded.get().stream().toList(),
            popular.getAsInt(),
            seed.getAsInt(),
            RecipeDraw.Include.of(used.getAsBoolean(), trained.getAsBoolean()));
  }

  static void start(PartSite site) {
    site.workspace()
        .jobs()
        .run(
            site.body(),
            say("Loading", "読み込み中"),
            progress -> new ProjectForms(site.project()).names(),
            forms ->
                TaskDialog.open(
                    site.workspace(),
                    say("Start a study", "調査を開始"),
                    say("Start", "開始"),
                    fields -> startFields(fields, site, forms),
                    (NewStudy.Started started) ->
                        show(
                            site,
                            started.created().campaign().name(),
                            Workspace.STUDY_VIEW,
                            started.summary())));
  }

  private static TaskDialog.Task<NewStudy.Started> startFields(
      FormFields fields, PartSite site, List<String> forms) {
    var corpus = new Corpus(site.project());
    Text name = fields.text(say("Name", "名前"), "", say("such as pilot", "例: pilot"));
    Text team =
        fields.text(say("Evaluators", "評価者"), "", say("names between commas", "名前をカンマで区切る"));
    Text tables =
        fields.paths(
            say("Tables of recipe, system, text", "recipe・system・text の表"), FileDialogs.TABLES);
    Supplier<String> form = fields.choice(say("Form", "フォーム"), forms, it -> it);
    Supplier<RecipeDraw> draw = drawFields(fields);
    Text overlap =
        fields.text(
            say("Rated by everyone", "全員が担当する数"),
            "",
            say("all items, or a number; the rest are split", "空欄ならすべて。残りは均等に分担"));
    BooleanSupplier noControl =
        fields.check(say("Do not mix in the real texts as a control", "実際の文章を対照として混ぜない"));
    return () -> {
      var study =
          new NewStudy(
              CampaignNames.checked(name.getText()),
              form.get(),
              TypedInput.paths(tables.getText()),
              draw.get(),
              !noControl.getAsBoolean(),
              NewCampaign.annotatorsIn(team.getText()),
              NewCampaign.overlapIn(overlap.getText()));
      return progress ->
          study.start(corpus, site.workspace().services(), Clock.systemUTC(), progress);
    };
  }

  static void importRatings(PartSite site) {
    TaskDialog.<Campaign>open(
        site.workspace(),
        say("Import ratings as a study", "評価を調査として取り込む"),
        say("Import", "取り込む"),
        fields -> {
          Text name = fields.text(say("Name", "名前"), "", "");
          Supplier<Path> ratings =
              fields.requiredFile(
                  say("Ratings", "評価の表"),
                  "recipe, system, annotator, criterion, label",
                  FileDialogs.TABLES);
          Supplier<Optional<Path>> texts =
              fields.file(
                  say("Texts", "テキストの表"),
                  say("optional: recipe, system, text", "任意: recipe, system, text"),
                  FileDialogs.TABLES);
          Text form =
              fields.text(
                  say("Form", "フォーム"),
                  "",
                  say("optional: else one is made to fit the labels", "任意: 空欄ならラベルに合わせて作成"));
          return () -> {
            var request =
                new ImportStudy(
                    CampaignNames.checked(name.getText()),
                    ratings.get(),
                    texts.get(),
                    Optional.of(form.getText().strip()).filter(it -> !it.isEmpty()));
            return progress ->
                request.run(
                    site.project(), site.workspace().services(), Clock.systemUTC(), progress);
          };
        },
        study ->
            show(
                site,
                study.name(),
                Workspace.RESULTS_VIEW,
                say("Imported %s.", "%s を取り込みました。", study.name())));
  }

  public static void close(PartSite site, Campaign study) {
    site.workspace()
        .jobs()
        .run(
            site.body(),
            say("Reading the answers", "回答を読み込み中"),
            progress -> Studies.unfinished(CampaignDashboard.of(CampaignSnapshot.of(study))),
            unfinished ->
                TaskDialog.<Campaign>open(
                    site.workspace(),
                    say("Close %s", "%s を終了", study.name()),
                    say("Close and reveal", "終了して公開"),
                    fields -> {
                      fields.note(
                          say(
                              "The systems will be named, and no answer or decision can be given here again. This cannot be undone.",
                              "システム名が公開され、以後ここでは回答も裁定もできません。この操作は取り消せません。"));
                      fields.note(
                          unfinished == 0
                              ? say("Every item has been answered.", "すべての項目に回答があります。")
                              : say(
                                  "Assigned items that are not finished: %,d.",
                                  "未完了の担当項目: %,d 件。", unfinished));
                      return () -> progress -> CloseStudy.close(study);
                    },
                    closed ->
                        show(
                            site,
                            study.name(),
                            Workspace.RESULTS_VIEW,
                            say("Closed %s.", "%s を終了しました。", study.name()))));
  }

  /** Says what was done, and shows a study as it now is. */
  private static void show(PartSite site, String study, String view, String message) {
    site.workspace().showStatus(message);
    site.workspace().showStudy(study, view);
  }
}
