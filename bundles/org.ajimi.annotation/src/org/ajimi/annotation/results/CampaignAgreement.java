package org.ajimi.annotation.results;

import java.util.List;
import org.ajimi.agreement.AgreementReport;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Question;

/** Agreement on a campaign's data, from before adjudication and without gold or practice items. */
public final class CampaignAgreement {
  private CampaignAgreement() {}

  public static AgreementReport of(CampaignSnapshot snapshot, Question question) {
    return among(snapshot, question, snapshot.annotators());
  }

  /** The report names items as the lead does. An annotator who has no label yet is not in it. */
  public static AgreementReport among(
      CampaignSnapshot snapshot, Question question, List<String> annotators) {
    List<String> choices = Forms.labels(question);
    QuestionLabels.Builder ratings = QuestionLabels.builderOfIndexes(choices);
    List<ItemFacts> data = snapshot.data();
    for (String annotator : annotators) {
      for (ItemFacts item : data) {
        snapshot
            .independent(item, annotator, question.getName())
            .ifPresent(
                answer ->
                    ratings.add(
                        item.name(), annotator, choices.indexOf(answer.response().label())));
      }
    }
    return AgreementReport.ofChoices(
        ratings.build(), snapshot.campaign().types().of(question).has(QuestionType.Trait.ORDERED));
  }
}
