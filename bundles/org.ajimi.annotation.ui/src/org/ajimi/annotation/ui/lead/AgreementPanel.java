package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.AnnotatorPair;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.model.form.Question;
import org.ajimi.stats.ConfusionMatrix;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.MatrixView;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Kappa, the confusion matrix whose cells open their items, and the labels by burst group. */
final class AgreementPanel {
  private final CampaignSite context;
  private final CampaignSnapshot snapshot;
  private final List<AgreementReport> reports;
  private final Combo pairChoice;
  private int question;

  private AgreementPanel(
      CampaignSite context, CampaignSnapshot snapshot, List<AgreementReport> reports) {
    this.context = context;
    this.snapshot = snapshot;
    this.reports = reports;
    context.chooseQuestion(this::selectQuestion);
    pairChoice = context.widgets().choice(context.toolbarSlot(), List.of(), index -> show());
    ExportMenu.add(context);
  }

  static void open(CampaignSite context) {
    context.load(
        snapshot ->
            context.campaign().form().getQuestions().stream()
                .map(question -> CampaignAgreement.of(snapshot, question))
                .toList(),
        (snapshot, reports) -> new AgreementPanel(context, snapshot, reports).selectQuestion(0));
  }

  private void selectQuestion(int index) {
    question = index;
    List<AnnotatorPair> pairs = reports.get(index).pairs();
    pairChoice.setItems(
        pairs.stream().map(p -> p.first() + " × " + p.second()).toArray(String[]::new));
    pairChoice.select(0);
    pairChoice.setVisible(!pairs.isEmpty());
    pairChoice.requestLayout();
    show();
  }

  private void show() {
    WidgetFactory.refill(
        context.body(), () -> build(context.campaign().form().getQuestions().get(question)));
  }

  private void build(Question asked) {
    WidgetFactory widgets = context.widgets();
    AgreementReport report = reports.get(question);
    SashForm split = widgets.split(context.body(), SWT.HORIZONTAL);
    Composite left = widgets.column(split);
    if (report.pairs().isEmpty()) {
      new EmptyState(
          widgets.container(split),
          widgets,
          say("No agreement to measure yet", "一致度はまだ測れません"),
          say(
              "Kappa appears here once two annotators have labelled the same item in the Label tab.",
              "「ラベル付け」タブで 2 人の作業者が同じ項目にラベルを付けると、ここに κ が表示されます。"));
    } else {
      AnnotatorPair pair = report.pairs().get(pairChoice.getSelectionIndex());
      var items = new ConfusionCellItems(split, context, snapshot, asked, pair);
      KappaCards.add(left, widgets, pair, report.binary().isPresent());
      matrix(left, asked, pair, items);
    }
    GroupCard.add(left, widgets, snapshot, asked);
    KappaCards.addWholeTeam(left, widgets, report);
    widgets.restoreWeights(split, "agreement-tab", 42, 58);
  }

  private void matrix(
      Composite parent, Question asked, AnnotatorPair pair, ConfusionCellItems items) {
    WidgetFactory widgets = context.widgets();
    ConfusionMatrix counts = pair.confusion();
    List<MatrixView.Cell> cells = new ArrayList<>();
    for (int row = 0; row < counts.categories(); row++) {
      for (int column = 0; column < counts.categories(); column++) {
        int count = counts.count(row, column);
        cells.add(
            new MatrixView.Cell(
                String.format(Locale.ROOT, "%,d", count),
                Math.sqrt((double) count / counts.total())));
      }
    }
    Composite card =
        WidgetFactory.wide(
            widgets.card(
                parent,
                say("Confusion matrix: click a cell for its items", "混同行列: セルをクリックすると項目を表示")));
    WidgetFactory.fixedHeight(
            new MatrixView(card, widgets.theme(), items::showCell),
            widgets.theme().scaled(40 + Math.min(160, 32 * counts.categories())))
        .show(
            new MatrixView.Content(
                pair.first() + " ↓",
                pair.second() + " →",
                asked.getChoices().stream().map(Forms::wording).toList(),
                cells));
  }
}
