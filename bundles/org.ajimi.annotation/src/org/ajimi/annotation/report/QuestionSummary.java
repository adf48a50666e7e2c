package org.ajimi.annotation.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.charts.Chart;
import org.ajimi.core.NamedCount;
import org.ajimi.model.form.Question;

/**
 * One question's labels on the campaign's data, from before adjudication.
 *
 * @param mix for each annotator, how often they gave each label, by its name in the form's order
 * @param trend the agreement's headline kappa as it stood over time
 */
public record QuestionSummary(
    Question question,
    QuestionType type,
    AgreementReport agreement,
    KappaMatrix matrix,
    Map<String, List<NamedCount>> mix,
    KappaTrend trend) {

  static QuestionSummary of(CampaignSnapshot snapshot, Question question) {
    AgreementReport agreement = CampaignAgreement.of(snapshot, question);
    var grid = LabelGrid.of(snapshot, question);
    List<String> labels = Forms.labels(question);
    Map<String, List<NamedCount>> mix = new LinkedHashMap<>();
    for (String annotator : snapshot.annotators()) {
      int[] counts = grid.counts(mix.size());
      mix.put(
          annotator,
          IntStream.range(0, counts.length)
              .mapToObj(label -> new NamedCount(labels.get(label), counts[label]))
              .toList());
    }
    return new QuestionSummary(
        question,
        snapshot.campaign().types().of(question),
        agreement,
        KappaMatrix.of(snapshot.annotators(), agreement),
        mix,
        KappaTrend.of(grid, agreement.headline()));
  }

  /** The label mix, with each label in the form's wording. */
  public Chart.Shares mixChart() {
    Map<String, List<NamedCount>> parts = new LinkedHashMap<>(mix);
    parts.replaceAll((annotator, counts) -> counts.stream().map(this::withWording).toList());
    return new Chart.Shares(parts);
  }

  private NamedCount withWording(NamedCount entry) {
    return new NamedCount(
        Forms.wording(Forms.named(question.getChoices(), entry.name())), entry.count());
  }
}
