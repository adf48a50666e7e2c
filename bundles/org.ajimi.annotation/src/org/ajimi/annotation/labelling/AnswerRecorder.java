package org.ajimi.annotation.labelling;

import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.AnswerHistory;
import org.ajimi.annotation.AnswerKey;
import org.ajimi.annotation.AnswerRules;
import org.ajimi.annotation.AnswerTable;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.PreferenceSides;
import org.ajimi.annotation.PurgedCampaigns;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;
import org.ajimi.project.Sql;

/**
 * Records one annotator's answers. Each is on disk before the call returns. A preference comes and
 * goes as they see its {@link PreferenceSides}.
 */
public final class AnswerRecorder {

  /** An edit of the response to one question of one item, and the time that it took. */
  public record Change(
      String item, Question question, UnaryOperator<Response> edit, Duration spent) {}

  private final Campaign campaign;
  private final String annotator;
  private final Clock clock;

  public AnswerRecorder(Campaign campaign, String annotator, Clock clock) {
    this.campaign = campaign;
    this.annotator = campaign.annotator(annotator).name();
    this.clock = clock;
  }

  public String annotator() {
    return annotator;
  }

  /** The id of the item that a person named: by the lead's name for it, or by the id itself. */
  public String itemNamed(String name) {
    String query =
        "SELECT item FROM item_fact WHERE campaign = ? AND name = ?"
            + " UNION ALL SELECT id FROM item WHERE campaign = ? AND id = ?";
    String key = name.strip();
    return campaign
        .read(
            sql ->
                sql.first(query, row -> row.getString(1), campaign.id(), key, campaign.id(), key))
        .orElseThrow(() -> campaign.lacksItem(name));
  }

  /** The change that gives a label, and a reason unless that is empty, as a person typed them. */
  public static UnaryOperator<Response> labelling(Question question, String label, String reason) {
    Choice choice = Forms.named(question.getChoices(), label);
    String reasonName = reason.isEmpty() ? "" : Forms.named(choice.getReasons(), reason).getName();
    return response -> response.withLabel(choice.getName(), reasonName);
  }

  /** Changes a response and returns it. Saying the same again adds nothing, so a retry is safe. */
  public Response respond(
      String item, Question question, UnaryOperator<Response> change, Duration spent) {
    return respond(List.of(new Change(item, question, change, spent))).get(0);
  }

  /** Makes all of the changes or none. */
  public List<Response> respond(List<Change> changes) {
    return campaign.write(
        sql -> {
          List<Response> responses = new ArrayList<>();
          for (Change change : changes) {
            responses.add(apply(sql, change));
          }
          return responses;
        });
  }

  private Response apply(Sql sql, Change change) throws SQLException {
    checkMayAnswer(sql, change.item);
    var answerKey = new AnswerKey(change.item, annotator, change.question.getName());
    AnswerHistory history = AnswerTable.in(sql, campaign, answerKey);
    Response before = history.response(campaign);
    boolean swapped =
        campaign.types().of(change.question).has(QuestionType.Trait.PREFERENCE)
            && PreferenceSides.areSwapped(Item.read(sql, change.item), annotator);
    UnaryOperator<Response> swapSides =
        swapped ? PreferenceSides::mirrored : UnaryOperator.identity();
    Response after = checked(swapSides.apply(change.edit.apply(swapSides.apply(before))));
    if (!after.equals(before) || history.isConflicted(campaign)) {
      AnswerTable.insert(
          sql, campaign.id(), List.of(next(answerKey, history, after, change.spent)));
    }
    return swapSides.apply(after);
  }

  /** A new note or flag leaves the label's guideline version and duration as they were. */
  private Answer next(
      AnswerKey answerKey, AnswerHistory history, Response response, Duration spent) {
    var kept =
        history
            .current(campaign)
            .filter(campaign::counts)
            .filter(
                old -> response.isLabelled() && old.response().label().equals(response.label()));
    long latest = history.answers().stream().mapToLong(Answer::given).max().orElse(0);
    return new Answer(
        answerKey,
        response,
        kept.map(Answer::guideline).orElse(campaign.guideline()),
        Math.min(AnswerRules.LATEST_TIME, Math.max(clock.millis(), latest + 1)),
        kept.map(Answer::duration).orElse(Math.max(0, spent.toMillis())),
        history.heads().stream().map(Answer::id).toList());
  }

  private static Response checked(Response response) {
    if (!AnswerRules.isNote(response.note())) {
      throw Problem.of(
          "A note can have up to %,d characters of plain text.",
          "メモは %,d 文字以内の通常の文字列にしてください。", AnswerRules.MAX_NOTE_LENGTH);
    }
    return response;
  }

  private void checkMayAnswer(Sql sql, String item) throws SQLException {
    record State(
        int guideline, int requeuedBefore, boolean retired, boolean purged, boolean closed) {}
    Optional<State> found =
        sql.first(
            "SELECT c.guideline, c.requeued_before, p.retired, c.purged, c.closed FROM assignment a"
                + " JOIN annotator p ON p.campaign = a.campaign AND p.name = a.annotator"
                + " JOIN campaign c ON c.id = a.campaign"
                + " WHERE a.campaign = ? AND a.annotator = ? AND a.item = ?",
            row ->
                new State(
                    row.getInt(1),
                    row.getInt(2),
                    row.getBoolean(3),
                    row.getBoolean(4),
                    row.getBoolean(5)),
            campaign.id(),
            annotator,
            item);
    // The usual save is spared this round trip to a server.
    if (found.isEmpty() || found.get().closed) {
      CloseStudy.refuseIfClosed(sql, campaign);
    }
    State now =
        found.orElseThrow(
            () ->
                Problem.of("That item is not assigned to %s.", "この項目は %s の担当ではありません。", annotator));
    if (now.purged) {
      throw PurgedCampaigns.refusal(campaign.name());
    }
    if (now.retired) {
      throw campaign.retirement(annotator);
    }
    if (now.guideline != campaign.guideline() || now.requeuedBefore != campaign.requeuedBefore()) {
      throw Problem.of(
          "The lead has changed the guideline. Reload the campaign, read it, and answer again.",
          "ガイドラインが更新されました。キャンペーンを再読み込みし、内容を確認してから回答し直してください。");
    }
  }
}
