package org.ajimi.evaluation.ui.study;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Locale;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.report.Cell;
import org.ajimi.annotation.report.Dashboard;
import org.ajimi.annotation.report.QuestionBoard;
import org.ajimi.annotation.report.Workload;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.evaluation.ui.Bench;
import org.ajimi.evaluation.ui.Pane;
import org.ajimi.model.form.QuestionKind;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** Where a study stands, and its next step. It names no system. */
public final class StudyTab {
  private StudyTab() {}

  /** For a project with no study. */
  public static void offer(Pane pane) {
    new EmptyState(
            pane.body(),
            pane.kit(),
            say("No study yet", "調査はまだありません"),
            say(
                "In a study, people judge generated titles or steps without knowing which system wrote them. Draw recipes, have your systems write for them, and start from that table.",
                "調査では、どのシステムが書いたかを伏せたまま、生成されたタイトルや手順を人が評価します。レシピを抽出して各システムで生成し、その表から始めてください。"))
        .offer(say("Draw recipes…", "レシピを抽出…"), () -> StudyDialogs.draw(pane))
        .offer(say("Start a study…", "調査を開始…"), () -> StudyDialogs.start(pane))
        .offer(say("Import ratings…", "評価を取り込む…"), () -> StudyDialogs.importRatings(pane));
  }

  public static void open(Pane pane, Campaign study) {
    Kit kit = pane.kit();
    kit.button(pane.tool(), say("Draw recipes…", "レシピを抽出…"), () -> StudyDialogs.draw(pane));
    kit.button(pane.tool(), say("New study…", "新しい調査…"), () -> StudyDialogs.start(pane));
    kit.button(
        pane.tool(), say("Import ratings…", "評価を取り込む…"), () -> StudyDialogs.importRatings(pane));
    pane.load(
        say("Reading the answers", "回答を読み込み中"),
        progress -> Dashboard.of(Ledger.of(study)),
        board -> build(pane, study, board));
  }

  private static void build(Pane pane, Campaign study, Dashboard board) {
    Kit kit = pane.kit();
    Composite whole = kit.column(pane.body());
    Composite steps = Kit.wide(kit.row(whole, 3));
    ((GridLayout) steps.getLayout()).makeColumnsEqualWidth = true;
    int assigned = board.annotators().stream().mapToInt(Workload::assigned).sum();
    int labelled = board.annotators().stream().mapToInt(Workload::labelled).sum();
    step(
        kit,
        steps,
        say("Form", "フォーム"),
        Forms.wording(study.form()),
        say(
            "Version %d, with guideline version %d.",
            "第 %d 版（ガイドラインは第 %d 版）。", study.form().getVersion(), study.guideline()),
        say("Design another", "別のフォームを作る"),
        () -> pane.turnTo(Bench.Tab.FORMS));
    step(
        kit,
        steps,
        say("Answers", "回答"),
        String.format(Locale.ROOT, "%,d / %,d", labelled, assigned),
        say(
            "Evaluators answer in the Label perspective. Its Manage tab writes their packages and merges what comes back.",
            "評価は「ラベル付け」で行います。パッケージの作成と統合は、その「管理」タブにあります。"),
        say("Go to Label", "ラベル付けへ"),
        () -> pane.workspace().showCampaign(study.name()));
    if (study.closed()) {
      step(
          kit,
          steps,
          say("Systems", "システム名"),
          say("Revealed", "公開済み"),
          say(
              "The study is closed. Packages that come back late can still be merged.",
              "調査は終了しました。遅れて届いたパッケージは引き続き統合できます。"),
          say("See the results", "結果を見る"),
          () -> pane.turnTo(Bench.Tab.RESULTS));
    } else {
      step(
          kit,
          steps,
          say("Systems", "システム名"),
          say("Hidden", "非公開"),
          say(
              "No view, export or package names a system until you close the study.",
              "調査を終了するまで、画面・書き出し・パッケージのどこにもシステム名は出ません。"),
          say("Close the study…", "調査を終了…"),
          () -> StudyDialogs.close(pane, study));
    }
    SashForm split = Kit.full(kit.split(whole, SWT.HORIZONTAL));
    Kit.full(new RowTable<>(kit.card(split, say("Evaluators", "評価者")), kit, evaluators()))
        .show(Rows.of(board.annotators()), "");
    Kit.full(new RowTable<>(kit.card(split, say("Agreement so far", "現在の一致度")), kit, agreement()))
        .show(
            Rows.of(
                board.questions().stream()
                    .filter(it -> it.question().getKind() != QuestionKind.COMMENT)
                    .toList()),
            "");
    kit.weigh(split, "study-tab", 50, 50);
  }

  private static void step(
      Kit kit,
      Composite row,
      String heading,
      String state,
      String about,
      String verb,
      Runnable action) {
    Composite card = Kit.wide(kit.card(row, heading));
    ((GridData) card.getLayoutData()).verticalAlignment = SWT.FILL;
    Kit.wide(kit.label(card, state, Theme.Face.FIGURE, kit.theme().accent()));
    kit.paragraph(card, about);
    kit.button(card, verb, action).setLayoutData(new GridData(SWT.BEGINNING, SWT.END, false, true));
  }

  private static List<Column<Workload>> evaluators() {
    return List.of(
        Column.text(say("Evaluator", "評価者"), 25, Workload::annotator),
        Column.<Workload>number(
                say("Answered", "回答済み"), 45, it -> it.labelled() + " / " + it.assigned())
            .withBar(it -> (double) it.labelled() / Math.max(1, it.assigned())),
        Column.count(say("Skipped", "スキップ"), 15, Workload::skipped),
        Column.count(say("Flagged", "要確認"), 15, Workload::flagged));
  }

  private static List<Column<QuestionBoard>> agreement() {
    return List.of(
        Column.text(say("Criterion", "観点"), 30, it -> Forms.topic(it.question())),
        Column.count(say("Items", "項目数"), 20, it -> it.agreement().items()),
        Column.number(
            say("Observed (%%)", "観測一致率 (%%)"),
            25,
            it -> Cell.percent(it.agreement().observed()).text()),
        Column.number(
            say("Krippendorff's alpha", "Krippendorff の α"),
            25,
            it -> Cell.of(it.agreement().get(Studies.alpha(it.question()))).text()));
  }
}
