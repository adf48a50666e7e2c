package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Item;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Services;
import org.ajimi.model.form.Form;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/**
 * How the window shows the items of the {@link org.ajimi.annotation.ItemType} of the same name: a
 * service. Pages are made away from the UI thread.
 */
public interface ItemView extends KeyedService {
  static ItemView of(Form form, Services services) {
    return KeyedService.require(
        services.all(ItemView.class), form.getSubject(), say("view of the item type", "項目のビュー"));
  }

  /** The whole item on one page, as the lead sees it beside the answers. */
  RecipePage page(DisplayedItem displayed);

  /** What an annotator reads, from left to right. The keys scroll the last. */
  default List<RecipePage> panes(DisplayedItem displayed) {
    return List.of(page(displayed));
  }

  /**
   * The relative widths of the {@link #panes} and, last, of the questions. With none, the questions
   * lie beneath the one pane.
   *
   * @param compares whether each item has two texts
   */
  default List<Integer> widths(boolean compares) {
    return List.of();
  }

  /** Adds any widgets above the questions. The result shows each item in them, or none. */
  default Consumer<Optional<Item>> heading(
      Composite parent, WidgetFactory widgets, boolean compares) {
    return item -> {};
  }

  /** What a screen reader says of a new item, given the last of its panes. */
  default String spoken(Item item, RecipePage page) {
    return page.titles();
  }
}
