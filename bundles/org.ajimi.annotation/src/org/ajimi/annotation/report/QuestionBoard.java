package org.ajimi.annotation.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.agreement.AgreementReport;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.charts.Chart;
import org.ajimi.core.Tally;
import org.ajimi.model.form.Question;

/**
 * One question's labels on the campaign's data, from before adjudication.
 *
 * @param mix for each annotator, how often they gave each label, by its name in the form's order
 * @param trend the agreement's headline kappa as it stood over time
 */
public record QuestionBoard(
    Question question,
    AgreementReport agreement,
    KappaMatrix matrix,
    Map<String, List<Tally>> mix,
    KappaTrend trend) {

  static QuestionBoard of(Ledger ledger, Question question) {
    AgreementReport agreement = CampaignAgreement.of(ledger, question);
    var grid = LabelGrid.of(ledger, question);
    List<String> labels = Forms.labels(question);
    Map<String, List<Tally>> mix = new LinkedHashMap<>();
    for (String annotator : ledger.annotators()) {
      int[] counts = grid.counts(mix.size());
      mix.put(
          annotator,
          IntStream.range(0, counts.length)
              .mapToObj(label -> new Tally(labels.get(label), counts[label]))
              .toList());
    }
    return new QuestionBoard(
        question,
        agreement,
        KappaMatrix.of(ledger.annotators(), agreement),
        mix,
        KappaTrend.of(grid, agreement.headline()));
  }

  /** The label mix, with each label in the form's wording. */
  public Chart.Shares mixChart() {
    Map<String, List<Tally>> parts = new LinkedHashMap<>(mix);
    parts.replaceAll((annotator, tallies) -> tallies.stream().map(this::worded).toList());
    return new Chart.Shares(parts);
  }

  private Tally worded(Tally tally) {
    return new Tally(
        Forms.wording(Forms.named(question.getChoices(), tally.name())), tally.count());
  }
}
