package org.ajimi.ui.items;

import java.util.List;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.types.StepsItemType;
import org.osgi.service.component.annotations.Component;

/** The steps under judgement, beside ingredients that stay in view while the steps scroll. */
@Component(service = ItemView.class)
public final class StepsItemView implements ItemView {
  @Override
  public String key() {
    return StepsItemType.NAME;
  }

  @Override
  public RecipePage page(DisplayedItem displayed) {
    return RecipePage.stepsOf(displayed.item()).withIngredients(displayed.recipe().recipe());
  }

  @Override
  public List<RecipePage> panes(DisplayedItem displayed) {
    return List.of(
        RecipePage.ingredientsOf(displayed.recipe().recipe()),
        RecipePage.stepsOf(displayed.item()));
  }

  @Override
  public List<Integer> widths(boolean compares) {
    return compares ? List.of(26, 50, 24) : List.of(26, 37, 37);
  }
}
