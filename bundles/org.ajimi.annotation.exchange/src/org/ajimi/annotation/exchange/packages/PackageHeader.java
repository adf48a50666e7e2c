package org.ajimi.annotation.exchange.packages;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.SQLException;
import java.util.List;
import org.ajimi.annotation.Answer;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.core.KeyedEnum;
import org.ajimi.core.Problem;
import org.ajimi.project.Sql;
import org.ajimi.tables.Json;

/**
 * Whose package this is, and whether it holds items or answers.
 *
 * @param campaign the campaign's id
 * @param name the campaign's name
 * @param token the annotator's, which only they and the lead have
 */
record PackageHeader(Kind kind, String campaign, String name, String annotator, String token) {
  /** Format 2 is written only for answers that have lost their notes in a purge. */
  static final int FORMAT = 2;

  enum Kind implements KeyedEnum {
    /** From the lead to an annotator. */
    ITEMS,
    /** From an annotator to the lead. */
    ANSWERS
  }

  static PackageHeader of(Kind kind, Campaign campaign, String annotator) {
    String token = campaign.read(sql -> token(sql, campaign.id(), annotator));
    return new PackageHeader(kind, campaign.id(), campaign.name(), annotator, token);
  }

  /** Empty if the campaign has no such annotator. */
  static String token(Sql sql, String campaign, String annotator) throws SQLException {
    return sql.first(
            "SELECT token FROM annotator WHERE campaign = ? AND name = ?",
            row -> row.getString(1),
            campaign,
            annotator)
        .orElse("");
  }

  ObjectNode json(List<Answer> answers) {
    return Json.object()
        .put("format", answers.stream().anyMatch(Answer::hasLostNote) ? 2 : 1)
        .put("kind", kind.key())
        .put("campaign", campaign)
        .put("name", name)
        .put("annotator", annotator)
        .put("token", token);
  }

  static PackageHeader read(PackageFields fields, Kind wanted) {
    if (fields.count("format") > FORMAT) {
      throw Problem.of(
          "the package has format %d, and this Ajimi reads format %d. Use a newer Ajimi.",
          "パッケージの形式は %d ですが、この Ajimi が読めるのは形式 %d です。新しい Ajimi を使ってください。",
          fields.count("format"),
          FORMAT);
    }
    if (!fields.text("kind").equals(wanted.key())) {
      throw wanted == Kind.ANSWERS
          ? Problem.of(
              "this is the package that went out, not the one to send back. Ask the annotator to choose \"Send answers back\" (ajimi campaign pack).",
              "これは配布用のパッケージで、返送用ではありません。作業者に「回答を返送」（ajimi campaign pack）を実行してもらってください。")
          : Problem.of(
              "this package holds answers for the lead, who takes them in with \"Merge answers\" in Label > Manage (ajimi campaign merge).",
              "これは責任者に返す回答のパッケージです。責任者が「ラベル付け > 管理」の「回答を統合」（ajimi campaign merge）で取り込みます。");
    }
    return new PackageHeader(
        wanted,
        fields.text("campaign"),
        CampaignNames.checked(fields.text("name")),
        CampaignNames.checked(fields.text("annotator")),
        fields.text("token"));
  }

  String stem() {
    return CampaignNames.forFile(name + "-" + annotator);
  }

  String fileName() {
    return stem() + (kind == Kind.ANSWERS ? ".answers" : "") + WritePackages.ENDING;
  }
}
