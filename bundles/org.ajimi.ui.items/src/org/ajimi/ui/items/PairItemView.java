package org.ajimi.ui.items;

import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.types.PairItemType;
import org.osgi.service.component.annotations.Component;

/** Two recipes side by side, with their differences marked. */
@Component(service = ItemView.class)
public final class PairItemView implements ItemView {
  @Override
  public String key() {
    return PairItemType.NAME;
  }

  @Override
  public RecipePage page(DisplayedItem displayed) {
    return RecipePage.of(
        displayed.original().orElseThrow(), displayed.recipe(), displayed.item().orderKnown());
  }
}
