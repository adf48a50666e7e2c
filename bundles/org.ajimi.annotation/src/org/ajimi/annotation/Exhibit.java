package org.ajimi.annotation;

import java.util.Optional;
import org.ajimi.core.Problem;

/** An item with everything that a screen needs to show it. */
public record Exhibit(Item item, Snapshot recipe, Optional<Snapshot> original) {
  public static Exhibit read(Campaign campaign, String itemId) {
    return campaign
        .database()
        .read(
            sql -> {
              Item item =
                  sql.first(
                          "SELECT " + Item.COLUMNS + " FROM item WHERE id = ?", Item::from, itemId)
                      .orElseThrow(
                          () ->
                              Problem.of(
                                  "That item is not among yours. Reload the campaign.",
                                  "この項目は担当に含まれていません。キャンペーンを再読み込みしてください。"));
              return new Exhibit(
                  item,
                  Snapshot.read(sql, campaign.id(), item.recipe()),
                  item.original().isEmpty()
                      ? Optional.empty()
                      : Optional.of(Snapshot.read(sql, campaign.id(), item.original())));
            });
  }
}
