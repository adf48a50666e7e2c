package org.ajimi.evaluation.ui.study;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.report.AnnotatorProgress;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.report.QuestionSummary;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.evaluation.ui.EvaluationPart;
import org.ajimi.report.ReportCell;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** The Study view: where a study stands, and its next step. It names no system. */
public final class StudyPart extends EvaluationPart {
  @Override
  protected void build(PartSite site, List<Campaign> studies) {
    site.reloadWhenChosen();
    choose(site, studies).ifPresent(study -> open(site, study));
  }

  /** Offers the studies in the toolbar, or the way to a first one. */
  static Optional<Campaign> choose(PartSite site, List<Campaign> studies) {
    if (studies.isEmpty()) {
      showEmptyState(site);
      return Optional.empty();
    }
    Workspace workspace = site.workspace();
    List<String> names = studies.stream().map(Campaign::name).toList();
    int index =
        Math.max(
            0, names.indexOf(workspace.settings().get(workspace.projectKey("study")).orElse("")));
    site.widgets()
        .choice(
            site.toolbarSlot(),
            names,
            i -> workspace.showStudy(names.get(i), site.part().getElementId()))
        .select(index);
    Campaign study = studies.get(index);
    study.fault().ifPresent(site::explainMissingBundle);
    return study.fault().isEmpty() ? Optional.of(study) : Optional.empty();
  }

  private static void showEmptyState(PartSite site) {
    site.emptyState(
            say("No study yet", "調査はまだありません"),
            say(
                "In a study, people judge generated titles or steps without knowing which system wrote them. Draw recipes, have your systems write for them, and start from that table.",
                "調査では、どのシステムが書いたかを伏せたまま、生成されたタイトルや手順を人が評価します。レシピを抽出して各システムで生成し、その表から始めてください。"))
        .addButton(say("Draw recipes…", "レシピを抽出…"), () -> StudyDialogs.draw(site))
        .addButton(say("Start a study…", "調査を開始…"), () -> StudyDialogs.start(site))
        .addButton(say("Import ratings…", "評価を取り込む…"), () -> StudyDialogs.importRatings(site));
  }

  private static void open(PartSite site, Campaign study) {
    site.button(say("Draw recipes…", "レシピを抽出…"), () -> StudyDialogs.draw(site));
    site.button(say("New study…", "新しい調査…"), () -> StudyDialogs.start(site));
    site.button(say("Import ratings…", "評価を取り込む…"), () -> StudyDialogs.importRatings(site));
    site.load(
        say("Reading the answers", "回答を読み込み中"),
        progress -> CampaignDashboard.of(CampaignSnapshot.of(study)),
        dashboard -> build(site, study, dashboard));
  }

  private static void build(PartSite site, Campaign study, CampaignDashboard dashboard) {
    WidgetFactory widgets = site.widgets();
    Composite whole = widgets.column(site.body());
    Composite steps = WidgetFactory.wide(widgets.row(whole, 3));
    ((GridLayout) steps.getLayout()).makeColumnsEqualWidth = true;
    int assigned = dashboard.annotators().stream().mapToInt(AnnotatorProgress::assigned).sum();
    int labelled = dashboard.annotators().stream().mapToInt(AnnotatorProgress::labelled).sum();
    step(
        widgets,
        steps,
        say("Form", "フォーム"),
        Forms.wording(study.form()),
        say(
            "Version %d, with guideline version %d.",
            "第 %d 版（ガイドラインは第 %d 版）。", study.form().getVersion(), study.guideline()),
        say("Design another", "別のフォームを作る"),
        () -> site.workspace().showView(Workspace.FORMS_VIEW));
    step(
        widgets,
        steps,
        say("Answers", "回答"),
        String.format(Locale.ROOT, "%,d / %,d", labelled, assigned),
        say(
            "Evaluators answer in the Label perspective. Its Manage tab writes their packages and merges what comes back.",
            "評価は「ラベル付け」で行います。パッケージの作成と統合は、その「管理」タブにあります。"),
        say("Go to Label", "ラベル付けへ"),
        () -> site.workspace().showCampaign(study.name()));
    if (study.closed()) {
      step(
          widgets,
          steps,
          say("Systems", "システム名"),
          say("Revealed", "公開済み"),
          say(
              "The study is closed. Packages that come back late can still be merged.",
              "調査は終了しました。遅れて届いたパッケージは引き続き統合できます。"),
          say("See the results", "結果を見る"),
          () -> site.workspace().showView(Workspace.RESULTS_VIEW));
    } else {
      step(
          widgets,
          steps,
          say("Systems", "システム名"),
          say("Hidden", "非公開"),
          say(
              "No view, export or package names a system until you close the study.",
              "調査を終了するまで、画面・書き出し・パッケージのどこにもシステム名は出ません。"),
          say("Close the study…", "調査を終了…"),
          () -> StudyDialogs.close(site, study));
    }
    SashForm split = WidgetFactory.full(widgets.split(whole, SWT.HORIZONTAL));
    WidgetFactory.full(
            new RowTable<>(widgets.card(split, say("Evaluators", "評価者")), widgets, evaluators()))
        .show(TableRows.of(dashboard.annotators()), "");
    WidgetFactory.full(
            new RowTable<>(
                widgets.card(split, say("Agreement so far", "現在の一致度")), widgets, agreement()))
        .show(
            TableRows.of(
                dashboard.questions().stream()
                    .filter(it -> !it.type().has(QuestionType.Trait.COMMENT))
                    .toList()),
            "");
    widgets.restoreWeights(split, "study-tab", 50, 50);
  }

  private static void step(
      WidgetFactory widgets,
      Composite row,
      String heading,
      String state,
      String about,
      String buttonLabel,
      Runnable action) {
    Composite card = WidgetFactory.wide(widgets.card(row, heading));
    ((GridData) card.getLayoutData()).verticalAlignment = SWT.FILL;
    WidgetFactory.wide(widgets.label(card, state, Theme.Face.FIGURE, widgets.theme().accent()));
    widgets.paragraph(card, about);
    widgets
        .button(card, buttonLabel, action)
        .setLayoutData(new GridData(SWT.BEGINNING, SWT.END, false, true));
  }

  private static List<TableColumnSpec<AnnotatorProgress>> evaluators() {
    return List.of(
        TableColumnSpec.text(say("Evaluator", "評価者"), 25, AnnotatorProgress::annotator),
        TableColumnSpec.<AnnotatorProgress>number(
                say("Answered", "回答済み"), 45, it -> it.labelled() + " / " + it.assigned())
            .withBar(it -> (double) it.labelled() / Math.max(1, it.assigned())),
        TableColumnSpec.count(say("Skipped", "スキップ"), 15, AnnotatorProgress::skipped),
        TableColumnSpec.count(say("Flagged", "要確認"), 15, AnnotatorProgress::flagged));
  }

  private static List<TableColumnSpec<QuestionSummary>> agreement() {
    return List.of(
        TableColumnSpec.text(say("Criterion", "観点"), 30, it -> Forms.topic(it.question())),
        TableColumnSpec.count(say("Items", "項目数"), 20, it -> it.agreement().items()),
        TableColumnSpec.number(
            say("Observed (%%)", "観測一致率 (%%)"),
            25,
            it -> ReportCell.percent(it.agreement().observed()).text()),
        TableColumnSpec.number(
            say("Krippendorff's alpha", "Krippendorff の α"),
            25,
            it -> ReportCell.of(it.agreement().get(Studies.alpha(it.type()))).text()));
  }
}
