package com.example.cards;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Item;
import org.ajimi.ui.items.ItemView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The whole recipe on the left, and the one step above the questions on the right. */
public final class StepView implements ItemView {
  @Override
  public String key() {
    return StepType.NAME;
  }

  @Override
  public RecipePage page(DisplayedItem displayed) {
    return RecipePage.of(
        displayed.recipe(), displayed.item().text(), displayed.recipe().recipe().title());
  }

  @Override
  public List<Integer> widths(boolean compares) {
    return List.of(55, 45);
  }

  @Override
  public Consumer<Optional<Item>> heading(
      Composite parent, WidgetFactory widgets, boolean compares) {
    Label step = widgets.paragraph(parent, "");
    step.setFont(widgets.theme().font(Theme.Face.TITLE));
    step.setForeground(widgets.theme().accent());
    return item -> {
      WidgetFactory.setText(step, item.map(Item::text).orElse(""));
      step.requestLayout();
    };
  }

  @Override
  public String spoken(Item item, RecipePage page) {
    return item.text();
  }
}
