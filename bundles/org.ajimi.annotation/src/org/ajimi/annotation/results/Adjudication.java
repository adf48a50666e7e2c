package org.ajimi.annotation.results;

import static org.ajimi.core.Language.say;

import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.NulCheck;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.core.KeyedEnum;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Question;

/** Finds the cases that need the lead's decision, and records decisions. */
public record Adjudication(Campaign campaign, String adjudicator, Clock clock) {
  /** Why an item is in the queue. */
  public enum Cause implements KeyedEnum {
    DISAGREEMENT,
    FLAGGED,
    SKIPPED,
    /** One annotator gave it different labels in two copies of their package. */
    CONFLICT;

    public String label() {
      return switch (this) {
        case DISAGREEMENT -> say("disagreement", "不一致");
        case FLAGGED -> say("flagged", "要確認");
        case SKIPPED -> say("skipped", "スキップ");
        case CONFLICT -> say("conflict", "競合");
      };
    }
  }

  /** One question of one item. Its causes are empty if only a decision brought it here. */
  public record Case(ItemFacts item, Question question, Set<Cause> causes) {}

  /** The cases that await a decision or, with {@code decided}, those that have one too. */
  public static List<Case> queue(CampaignSnapshot snapshot, boolean decided) {
    List<Case> cases = new ArrayList<>();
    for (ItemFacts item : snapshot.data()) {
      for (Question question : snapshot.campaign().form().getQuestions()) {
        Set<Cause> causes = causes(snapshot, item, question.getName());
        if (snapshot.decision(item, question.getName()).isPresent() ? decided : !causes.isEmpty()) {
          cases.add(new Case(item, question, causes));
        }
      }
    }
    return cases;
  }

  /** Every question of every item, gold and practice too. */
  public static List<Case> all(CampaignSnapshot snapshot) {
    List<Case> cases = new ArrayList<>();
    for (ItemFacts item : snapshot.items()) {
      for (Question question : snapshot.campaign().form().getQuestions()) {
        cases.add(new Case(item, question, causes(snapshot, item, question.getName())));
      }
    }
    return cases;
  }

  private static Set<Cause> causes(CampaignSnapshot snapshot, ItemFacts item, String question) {
    Set<Cause> causes = EnumSet.noneOf(Cause.class);
    Set<String> labels = new HashSet<>();
    for (String annotator : snapshot.annotators()) {
      Response response = snapshot.response(item, annotator, question);
      if (response.isLabelled()) {
        labels.add(response.label());
      }
      if (response.flagged()) {
        causes.add(Cause.FLAGGED);
      }
      if (response.skipped()) {
        causes.add(Cause.SKIPPED);
      }
      if (snapshot
          .history(new AnswerKey(item.item(), annotator, question))
          .isConflicted(snapshot.campaign())) {
        causes.add(Cause.CONFLICT);
      }
    }
    if (labels.size() > 1) {
      causes.add(Cause.DISAGREEMENT);
    }
    return causes;
  }

  public void decide(ItemFacts item, Question question, String label, String note) {
    record(
        item, List.of(question), Forms.named(question.getChoices(), label).getName(), false, note);
  }

  /** Leaves the item out of the final labels, for every question. */
  public void exclude(ItemFacts item, String reason) {
    if (reason.isBlank()) {
      throw Problem.of("Give a reason for excluding the item.", "除外する理由を入力してください。");
    }
    record(item, campaign.form().getQuestions(), "", true, reason);
  }

  public void withdraw(ItemFacts item, List<Question> questions) {
    record(item, questions, "", false, "");
  }

  private void record(
      ItemFacts item, List<Question> questions, String label, boolean excluded, String note) {
    NulCheck.check(note);
    campaign
        .asLead()
        .write(
            sql -> {
              Campaign now = Campaigns.current(sql, campaign);
              CloseStudy.refuseIfClosed(sql, campaign);
              for (Question question : questions) {
                Set<String> seenAnswerIds = new HashSet<>();
                for (Campaign.Annotator annotator : now.annotators()) {
                  AnswerTable.in(
                          sql,
                          campaign,
                          new AnswerKey(item.item(), annotator.name(), question.getName()))
                      .current(now)
                      .ifPresent(answer -> seenAnswerIds.add(answer.id()));
                }
                new Decision(
                        item.item(),
                        question.getName(),
                        label,
                        excluded,
                        note,
                        adjudicator,
                        clock.millis(),
                        seenAnswerIds)
                    .insert(sql, campaign.id());
              }
              return item;
            });
  }
}
