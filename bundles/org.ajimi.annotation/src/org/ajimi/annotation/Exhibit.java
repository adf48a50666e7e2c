package org.ajimi.annotation;

import java.util.Optional;

/** An item with everything that a screen needs to show it. */
public record Exhibit(Item item, Snapshot recipe, Optional<Snapshot> original) {
  /** With its titles on the sides where this annotator sees them. */
  public Exhibit shownTo(String annotator) {
    return new Exhibit(Sides.shown(item, annotator), recipe, original);
  }

  public static Exhibit read(Campaign campaign, String itemId) {
    return campaign
        .database()
        .read(
            sql -> {
              Item item = Item.read(sql, itemId);
              if (Purged.is(sql, campaign.id())) {
                return Purged.exhibit(item, campaign.form());
              }
              return new Exhibit(
                  item,
                  Snapshot.read(sql, campaign.id(), item.recipe()),
                  item.original().isEmpty()
                      ? Optional.empty()
                      : Optional.of(Snapshot.read(sql, campaign.id(), item.original())));
            });
  }
}
