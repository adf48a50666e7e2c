package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Exhibit;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.results.Ledger;
import org.ajimi.annotation.ui.Place;
import org.ajimi.ui.Latest;
import org.ajimi.ui.recipes.Page;
import org.ajimi.ui.recipes.PageView;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.widgets.Composite;

/** Shows a campaign's item as its annotators saw it. */
final class ItemPage {
  private final Campaign campaign;
  private final PageView view;
  private final Latest loading;
  private Optional<ItemFacts> shown = Optional.empty();

  ItemPage(Composite card, Place place) {
    campaign = place.campaign();
    view = Kit.full(new PageView(card, place.kit().theme()));
    loading = new Latest(place.workspace().jobs(), view);
  }

  static String recipes(Ledger ledger, ItemFacts facts) {
    Item item = ledger.shown(facts);
    return item.original().isEmpty()
        ? item.text() + (item.rival().isEmpty() ? "" : " / " + item.rival())
        : item.original() + " → " + item.recipe();
  }

  PageView view() {
    return view;
  }

  /** Whether the item has been loaded and is on the screen. */
  boolean shows(ItemFacts item) {
    return shown.equals(Optional.of(item));
  }

  void show(ItemFacts item) {
    loading.run(
        say("Loading", "読み込み中"),
        progress -> Page.of(Exhibit.read(campaign, item.item()), campaign.form()),
        page -> {
          shown = Optional.of(item);
          view.show(page);
        });
  }

  void clear() {
    loading.cancel();
    shown = Optional.empty();
    view.show(Page.BLANK);
  }
}
