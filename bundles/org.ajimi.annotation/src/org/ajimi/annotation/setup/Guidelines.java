package org.ajimi.annotation.setup;

import java.sql.SQLException;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Guideline;
import org.ajimi.annotation.NulCheck;
import org.ajimi.core.Problem;
import org.ajimi.project.Sql;

/** Revises a campaign's guideline, and asks again what was answered under an older one. */
public final class Guidelines {
  private Guidelines() {}

  /** Returns the campaign under the new version. Earlier answers count until they are requeued. */
  public static Campaign revise(Campaign campaign, Guideline guideline) {
    if (guideline.text().isBlank()
        || guideline.equals(Campaigns.guideline(campaign.asLead(), campaign.guideline()))) {
      throw Problem.of(
          "The guideline is empty or the same as version %d.",
          "ガイドラインが空か、第 %d 版と同じです。", campaign.guideline());
    }
    campaign.write(
        sql -> {
          sql.update("UPDATE campaign SET guideline = guideline + 1 WHERE id = ?", campaign.id());
          long version = sql.number("SELECT guideline FROM campaign WHERE id = ?", campaign.id());
          return insert(sql, campaign.id(), (int) version, guideline);
        });
    return Campaigns.reopen(campaign);
  }

  /**
   * Answers given under a version below this one stop counting, and their items are open again.
   * They stay in the history, so version 1 undoes it.
   */
  public static Campaign requeueBefore(Campaign campaign, int version) {
    Campaigns.guideline(campaign.asLead(), version);
    campaign.write(
        sql -> {
          sql.update(
              "UPDATE campaign SET requeued_before = ? WHERE id = ?", version, campaign.id());
          CampaignTeam.reassignReopened(sql, campaign);
          return version;
        });
    return Campaigns.reopen(campaign);
  }

  public static int insert(Sql sql, String campaign, int version, Guideline guideline)
      throws SQLException {
    NulCheck.check(guideline.english());
    NulCheck.check(guideline.japanese());
    return sql.update(
        "INSERT INTO guideline VALUES (?, ?, ?, ?)",
        campaign,
        version,
        guideline.english(),
        guideline.japanese());
  }
}
