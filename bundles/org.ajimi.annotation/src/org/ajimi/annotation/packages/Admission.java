package org.ajimi.annotation.packages;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.labelling.Responder;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.Reason;

/** Decides whether an answer that was given elsewhere could have been given in this campaign. */
public final class Admission {
  private final Campaign campaign;
  private final Map<String, String> names = new HashMap<>();

  /** Each question with each of its labels and reasons, where either may be empty. */
  private final Set<List<String>> wordings = new HashSet<>();

  public Admission(Campaign campaign) {
    this.campaign = campaign.asLead();
    campaign
        .database()
        .read(sql -> ItemFacts.of(sql, campaign.id()))
        .forEach(item -> names.put(item.item(), item.name()));
    for (Question question : campaign.form().getQuestions()) {
      wordings.add(List.of(question.getName(), "", ""));
      for (Choice choice : question.getChoices()) {
        wordings.add(List.of(question.getName(), choice.getName(), ""));
        for (Reason reason : choice.getReasons()) {
          wordings.add(List.of(question.getName(), choice.getName(), reason.getName()));
        }
      }
    }
  }

  /** The lead's name for each item, by its id. */
  public Map<String, String> names() {
    return Collections.unmodifiableMap(names);
  }

  /** The item need not be the annotator's, since it may have moved while they were away. */
  public void check(Answer answer) {
    Response response = answer.response();
    if (!names.containsKey(answer.slot().item())) {
      throw Problem.of(
          "%s has no item \"%s\".", "%s に項目「%s」はありません。", campaign.name(), answer.slot().item());
    }
    List<String> wording = List.of(answer.slot().question(), response.label(), response.reason());
    if (!wordings.contains(wording) || response.skipped() && response.isLabelled()) {
      throw Problem.of(
          "the form has no answer \"%s\".",
          "フォームに回答「%s」はありません。", String.join(" ", wording).strip());
    }
    if (answer.guideline() < 1 || answer.guideline() > campaign.guideline()) {
      throw Problem.of(
          "%s has no guideline version %d.",
          "%s にガイドラインの第 %d 版はありません。", campaign.name(), answer.guideline());
    }
    if (response.note().length() > Responder.MAX_NOTE_LENGTH || response.note().contains("\0")) {
      throw Problem.of(
          "a note is not plain text of up to %,d characters.",
          "メモが %,d 文字以内の通常の文字列ではありません。", Responder.MAX_NOTE_LENGTH);
    }
  }
}
