package org.ajimi.annotation.setup;

import java.sql.SQLException;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.core.Problem;
import org.ajimi.project.Sql;

/** Ends a study for good: its systems are named, and no answer or decision is given here again. */
public final class CloseStudy {
  private CloseStudy() {}

  /** Returns the closed campaign. Answers given blind elsewhere can still be merged. */
  public static Campaign close(Campaign campaign) {
    campaign.asLead().write(sql -> mark(sql, campaign.id()));
    return Campaigns.reopen(campaign);
  }

  public static int mark(Sql sql, String campaign) throws SQLException {
    return sql.update("UPDATE campaign SET closed = TRUE WHERE id = ?", campaign);
  }

  /** Asks the database, since another window may have closed it. */
  public static void refuseIfClosed(Sql sql, Campaign campaign) throws SQLException {
    if (sql.number("SELECT COUNT(*) FROM campaign WHERE id = ? AND closed", campaign.id()) > 0) {
      throw Problem.of(
          "%s is closed and its systems are known, so its answers can no longer change.",
          "%s は終了してシステム名が公開されたため、回答は変更できません。", campaign.name());
    }
  }
}
