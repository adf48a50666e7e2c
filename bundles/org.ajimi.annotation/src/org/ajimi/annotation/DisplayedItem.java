package org.ajimi.annotation;

import java.util.Optional;

/** An item with everything that a screen needs to show it. */
public record DisplayedItem(Item item, RecipeSnapshot recipe, Optional<RecipeSnapshot> original) {
  /** With its titles on the sides where this annotator sees them. */
  public DisplayedItem shownTo(String annotator) {
    return new DisplayedItem(PreferenceSides.shown(item, annotator), recipe, original);
  }

  public static DisplayedItem read(Campaign campaign, String itemId) {
    return campaign.read(
        sql -> {
          Item item = Item.read(sql, itemId);
          if (PurgedCampaigns.is(sql, campaign.id())) {
            return PurgedCampaigns.displayed(item, campaign);
          }
          return new DisplayedItem(
              item,
              RecipeSnapshot.read(sql, campaign.id(), item.recipe()),
              item.original().isEmpty()
                  ? Optional.empty()
                  : Optional.of(RecipeSnapshot.read(sql, campaign.id(), item.original())));
        });
  }
}
