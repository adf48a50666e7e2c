package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.agreement.AgreementReport;
import org.ajimi.annotation.agreement.AnnotatorPair;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.ui.Place;
import org.ajimi.model.form.Question;
import org.ajimi.stats.ConfusionMatrix;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Matrix;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Kappa, the confusion matrix whose cells open their items, and the labels by burst group. */
public final class AgreementTab {
  private final Place place;
  private final Ledger ledger;
  private final List<AgreementReport> reports;
  private final Combo pairChoice;
  private int question;

  private AgreementTab(Place place, Ledger ledger, List<AgreementReport> reports) {
    this.place = place;
    this.ledger = ledger;
    this.reports = reports;
    place.chooseQuestion(this::turnTo);
    pairChoice = place.kit().choice(place.tool(), List.of(), index -> show());
    ExportMenu.add(place);
  }

  public static void open(Place place) {
    place.load(
        ledger ->
            place.campaign().form().getQuestions().stream()
                .map(question -> CampaignAgreement.of(ledger, question))
                .toList(),
        (ledger, reports) -> new AgreementTab(place, ledger, reports).turnTo(0));
  }

  private void turnTo(int index) {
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
    Kit.refill(place.body(), () -> build(place.campaign().form().getQuestions().get(question)));
  }

  private void build(Question asked) {
    Kit kit = place.kit();
    AgreementReport report = reports.get(question);
    SashForm split = kit.split(place.body(), SWT.HORIZONTAL);
    Composite left = kit.column(split);
    if (report.pairs().isEmpty()) {
      new EmptyState(
          kit.sheet(split),
          kit,
          say("No agreement to measure yet", "一致度はまだ測れません"),
          say(
              "Kappa appears here once two annotators have labelled the same item in the Label tab.",
              "「ラベル付け」タブで 2 人の作業者が同じ項目にラベルを付けると、ここに κ が表示されます。"));
    } else {
      AnnotatorPair pair = report.pairs().get(pairChoice.getSelectionIndex());
      var items = new CellItems(split, place, ledger, asked, pair);
      KappaCards.add(left, kit, pair, report.binary().isPresent());
      matrix(left, asked, pair, items);
    }
    GroupCard.add(left, kit, ledger, asked);
    KappaCards.addWholeTeam(left, kit, report);
    kit.weigh(split, "agreement-tab", 42, 58);
  }

  private void matrix(Composite parent, Question asked, AnnotatorPair pair, CellItems items) {
    Kit kit = place.kit();
    ConfusionMatrix counts = pair.confusion();
    List<Matrix.Cell> cells = new ArrayList<>();
    for (int row = 0; row < counts.categories(); row++) {
      for (int column = 0; column < counts.categories(); column++) {
        int count = counts.count(row, column);
        cells.add(
            new Matrix.Cell(
                String.format(Locale.ROOT, "%,d", count),
                Math.sqrt((double) count / counts.total())));
      }
    }
    Composite card =
        Kit.wide(
            kit.card(
                parent,
                say("Confusion matrix: click a cell for its items", "混同行列: セルをクリックすると項目を表示")));
    Kit.band(
            new Matrix(card, kit.theme(), items::showCell),
            40 + Math.min(160, 32 * counts.categories()))
        .show(
            new Matrix.Content(
                pair.first() + " ↓",
                pair.second() + " →",
                asked.getChoices().stream().map(Forms::wording).toList(),
                cells));
  }
}
