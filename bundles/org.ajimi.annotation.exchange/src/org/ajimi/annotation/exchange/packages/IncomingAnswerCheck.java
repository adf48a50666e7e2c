package org.ajimi.annotation.exchange.packages;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerRules;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.core.Problem;

/** Decides whether an answer that was given elsewhere could have been given in this campaign. */
public final class IncomingAnswerCheck {
  private final Campaign campaign;
  private final Map<String, String> names = new HashMap<>();

  private final AnswerRules rules;

  public IncomingAnswerCheck(Campaign campaign) {
    this.campaign = campaign.asLead();
    campaign
        .read(sql -> ItemFacts.of(sql, campaign.id()))
        .forEach(item -> names.put(item.item(), item.name()));
    rules = new AnswerRules(campaign.form());
  }

  /** The lead's name for each item, by its id. */
  public Map<String, String> names() {
    return Collections.unmodifiableMap(names);
  }

  /** The item need not be the annotator's, since it may have moved while they were away. */
  public void check(Answer answer) {

    if (!names.containsKey(answer.answerKey().item())) {
      throw campaign.lacksItem(answer.answerKey().item());
    }
    Optional<String> fault = rules.fault(answer);
    if (fault.isPresent()) {
      throw new Problem(fault.get());
    }
    if (answer.guideline() < 1 || answer.guideline() > campaign.guideline()) {
      throw Problem.of(
          "%s has no guideline version %d. If the project was restored from an earlier backup, give the campaign that guideline again.",
          "%s にガイドラインの第 %d 版はありません。古いバックアップから復元した場合は、そのガイドラインを登録し直してください。",
          campaign.name(),
          answer.guideline());
    }
  }
}
