package org.ajimi.annotation.results;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.agreement.LabelTableReader;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.SystemAttributes;
import org.ajimi.model.form.Question;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.eclipse.jdt.annotation.Nullable;

/** The tables as which a campaign's labels are exported. Only the history holds free text. */
public enum LabelExport {
  /** Each annotator's own label, as agreement is measured on. */
  LABELS(String.join(" ", LabelTableReader.CAMPAIGN_COLUMNS)),
  /** One row for each question of each item: the agreed or adjudicated label. */
  FINAL("question label status"),
  /** Every answer and decision ever given, with notes, gold and practice. */
  HISTORY("role annotator question label reason note skipped flagged guideline time seconds state");

  private final List<String> columns;

  LabelExport(String columns) {
    this.columns = List.of(columns.split(" "));
  }

  public String label() {
    return switch (this) {
      case LABELS -> say("Each annotator's labels", "作業者ごとのラベル");
      case FINAL -> say("Final labels", "最終ラベル");
      case HISTORY -> say("Full history, with notes", "全履歴（メモを含む）");
    };
  }

  public Sheet of(CampaignSnapshot snapshot) {
    return of(snapshot, this == HISTORY ? snapshot.items() : snapshot.data());
  }

  public Sheet of(CampaignSnapshot snapshot, List<ItemFacts> items) {
    ItemType type = snapshot.campaign().itemType();
    List<String> attributes = attributes(snapshot.campaign());
    List<String> header = new ArrayList<>(List.of("item"));
    header.addAll(columns);
    header.addAll(
        type.has(ItemType.Trait.ORIGINAL) ? List.of("recipe", "original") : List.of("recipe"));
    header.addAll(attributes);
    return new Sheet(
        "labels",
        header,
        out -> {
          for (ItemFacts item : items) {
            ObjectNode ids = Json.object().put("item", item.name());
            ids.put("recipe", snapshot.shown(item).recipe());
            ids.put("original", snapshot.shown(item).original());
            for (String key : attributes) {
              ids.put(key, orNull(SystemAttributes.joined(item.attributes(), key)));
            }
            ids.put("role", item.role().key());
            for (Question question : snapshot.campaign().form().getQuestions()) {
              rows(snapshot, item, question.getName(), row -> out.accept(pick(header, row, ids)));
            }
          }
        });
  }

  /** The hidden columns that tell the items of one recipe apart. */
  private static List<String> attributes(Campaign campaign) {
    if (campaign.compares()) {
      return List.of(SystemAttributes.SYSTEM, SystemAttributes.RIVAL_SYSTEM);
    }
    ItemType type = campaign.itemType();
    return type.has(ItemType.Trait.SYSTEM_TEXT)
        ? List.of(SystemAttributes.SYSTEM)
        : type.textColumn().stream().toList();
  }

  private static ObjectNode pick(List<String> header, ObjectNode row, ObjectNode ids) {
    ObjectNode picked = Json.object();
    header.forEach(column -> picked.set(column, (row.has(column) ? row : ids).get(column)));
    return picked;
  }

  private void rows(
      CampaignSnapshot snapshot, ItemFacts item, String question, Consumer<ObjectNode> out) {
    switch (this) {
      case LABELS ->
          snapshot.annotators().stream()
              .flatMap(annotator -> snapshot.independent(item, annotator, question).stream())
              .forEach(answer -> out.accept(json(answer)));
      case FINAL -> {
        ItemOutcome outcome = snapshot.outcome(item, question);
        out.accept(
            Json.object()
                .put("question", question)
                .put("label", orNull(outcome.label()))
                .put("status", outcome.status().key()));
      }
      case HISTORY -> history(snapshot, item, question, out);
    }
  }

  private static void history(
      CampaignSnapshot snapshot, ItemFacts item, String question, Consumer<ObjectNode> out) {
    for (String annotator : snapshot.annotators()) {
      AnswerHistory history = snapshot.history(new AnswerKey(item.item(), annotator, question));
      for (Answer answer : history.answers()) {
        out.accept(json(answer).put("state", state(snapshot.campaign(), history, answer)));
      }
    }
    for (Decision decision : snapshot.decisions(item, question)) {
      String state = decision.excluded() ? "exclusion" : "adjudication";
      out.accept(
          Json.object()
              .put("annotator", decision.adjudicator())
              .put("question", question)
              .put("label", orNull(decision.label()))
              .put("note", orNull(decision.note()))
              .put("time", Instant.ofEpochMilli(decision.given()).toString())
              .put("state", decision.isWithdrawal() ? "withdrawal" : state));
    }
  }

  private static String state(Campaign campaign, AnswerHistory history, Answer answer) {
    if (!history.heads().contains(answer)) {
      return "replaced";
    }
    if (!campaign.counts(answer)) {
      return "requeued";
    }
    return history.current(campaign).orElseThrow().equals(answer) ? "current" : "other copy";
  }

  private static ObjectNode json(Answer answer) {
    return Json.object()
        .put("annotator", answer.answerKey().annotator())
        .put("question", answer.answerKey().question())
        .put("label", orNull(answer.response().label()))
        .put("reason", orNull(answer.response().reason()))
        .put("note", orNull(answer.response().note()))
        .put("skipped", answer.response().skipped())
        .put("flagged", answer.response().flagged())
        .put("guideline", answer.guideline())
        .put("time", Instant.ofEpochMilli(answer.given()).toString())
        .put("seconds", answer.duration() == 0 ? null : Double.valueOf(answer.duration() / 1000.0));
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
