package org.ajimi.annotation;

import static org.ajimi.core.Language.say;

import java.sql.SQLException;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.project.Sql;

/**
 * Campaigns that have lost their recipes, texts and notes. The database is asked each time, since
 * another process may have purged a campaign since it was opened.
 */
public final class PurgedCampaigns {
  private PurgedCampaigns() {}

  public static boolean is(Sql sql, String campaign) throws SQLException {
    return sql.number("SELECT COUNT(*) FROM campaign WHERE id = ? AND purged", campaign) > 0;
  }

  public static boolean is(Campaign campaign) {
    return campaign.read(sql -> is(sql, campaign.id()));
  }

  /** For whatever needs the recipes. */
  public static Campaign refuse(Campaign campaign) {
    if (is(campaign)) {
      throw refusal(campaign.name());
    }
    return campaign;
  }

  public static Problem refusal(String campaign) {
    return Problem.of(
        "%s has been purged, so there is nothing to label. Its labels can still be merged, exported and reported.",
        "%s の本文は消去済みのため、ラベルは付けられません。ラベルの取り込み・書き出し・集計はできます。", campaign);
  }

  /** The item with a mark in the place of each text that it had. */
  public static Item marked(Item item, Campaign campaign) {
    return item.withTexts(
        campaign.itemType().textColumn().isPresent() ? mark() : "",
        campaign.compares() ? mark() : "");
  }

  static DisplayedItem displayed(Item item, Campaign campaign) {
    return new DisplayedItem(
        marked(item, campaign),
        notice(item.recipe()),
        Optional.of(item.original()).filter(id -> !id.isEmpty()).map(PurgedCampaigns::notice));
  }

  private static String mark() {
    return say("(Purged)", "（消去済み）");
  }

  private static RecipeSnapshot notice(String id) {
    String words =
        say(
            "This recipe's text and photo have been purged. Its labels are kept, and no more can be given.",
            "このレシピの本文と写真は消去されました。ラベルは残っていますが、新たには付けられません。");
    return new RecipeSnapshot(Recipe.ofText(id, mark(), words), Optional.empty());
  }
}
