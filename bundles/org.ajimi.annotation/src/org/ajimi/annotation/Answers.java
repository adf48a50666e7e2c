package org.ajimi.annotation;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.ajimi.core.Problem;
import org.ajimi.project.Sql;

/** The table of answers. Rows are added and read. Only a purge changes them. */
public final class Answers {
  private static final String SELECT =
      "SELECT id, item, annotator, question, label, reason, note, skipped, flagged, guideline,"
          + " given, duration, replaces, checksum FROM answer WHERE campaign = ?";

  private Answers() {}

  public static List<Answer> all(Sql sql, String campaign) throws SQLException {
    return sql.list(SELECT, Answers::from, campaign);
  }

  public static List<Answer> by(Sql sql, String campaign, String annotator) throws SQLException {
    return sql.list(SELECT + " AND annotator = ?", Answers::from, campaign, annotator);
  }

  public static Trail in(Sql sql, String campaign, Slot slot) throws SQLException {
    return new Trail(
        sql.list(
            SELECT + " AND annotator = ? AND item = ? AND question = ?",
            Answers::from,
            campaign,
            slot.annotator(),
            slot.item(),
            slot.question()));
  }

  /** A purged campaign takes them without their notes. */
  public static void insert(Sql sql, String campaign, Collection<Answer> answers)
      throws SQLException {
    boolean bare =
        answers.stream().anyMatch(answer -> !answer.response().note().isEmpty())
            && Purged.is(sql, campaign);
    sql.insertInOrder(
        "INSERT INTO answer VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        bare ? answers.stream().map(Answer::withoutNote).toList() : answers,
        Comparator.<Answer, String>comparing(answer -> answer.slot().annotator())
            .thenComparing(answer -> answer.slot().item()),
        answer ->
            Sql.row(
                answer.id(),
                campaign,
                answer.slot().item(),
                answer.slot().annotator(),
                answer.slot().question(),
                answer.response().label(),
                answer.response().reason(),
                answer.response().note(),
                answer.response().skipped(),
                answer.response().flagged(),
                answer.guideline(),
                answer.given(),
                answer.duration(),
                String.join(" ", answer.replaces()),
                answer.checksum()));
  }

  private static Answer from(ResultSet row) throws SQLException {
    String replaces = row.getString(13);
    var answer =
        new Answer(
            new Slot(row.getString(2), row.getString(3), row.getString(4)),
            new Response(
                row.getString(5),
                row.getString(6),
                row.getString(7),
                row.getBoolean(8),
                row.getBoolean(9)),
            row.getInt(10),
            row.getLong(11),
            row.getLong(12),
            replaces.isEmpty() ? List.of() : List.of(replaces.split(" ")));
    String id = row.getString(1);
    return answer
        .storedAs(id, row.getString(14))
        .orElseThrow(
            () ->
                Problem.of(
                    "The work database is damaged: answer %s no longer matches its checksum. Restore a backup.",
                    "作業データベースが破損しています。回答 %s がチェックサムと一致しません。バックアップから復元してください。", id));
  }
}
