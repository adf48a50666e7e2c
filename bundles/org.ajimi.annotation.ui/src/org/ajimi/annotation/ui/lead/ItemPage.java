package org.ajimi.annotation.ui.lead;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.core.Services;
import org.ajimi.ui.RecipeSelection;
import org.ajimi.ui.items.ItemView;
import org.ajimi.ui.items.PageView;
import org.ajimi.ui.items.RecipePage;
import org.ajimi.ui.support.LatestOnlyJob;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** Shows a campaign's item as its annotators saw it. */
final class ItemPage {
  private final Campaign campaign;
  private final Services services;
  private final PageView view;
  private final LatestOnlyJob loading;
  private Optional<ItemFacts> shown = Optional.empty();

  ItemPage(Composite card, CampaignSite context) {
    campaign = context.campaign();
    services = context.workspace().services();
    view = WidgetFactory.full(new PageView(card, context.widgets().theme()));
    loading = new LatestOnlyJob(context.workspace().jobs(), view);
  }

  static String recipes(CampaignSnapshot snapshot, ItemFacts facts) {
    Item item = snapshot.shown(facts);
    if (snapshot.campaign().itemType().textColumn().isPresent()) {
      return item.text() + (item.rival().isEmpty() ? "" : " / " + item.rival());
    }
    return item.original().isEmpty() ? item.recipe() : item.original() + " → " + item.recipe();
  }

  PageView view() {
    return view;
  }

  /** Whether the item has been loaded and is on the screen. */
  boolean shows(ItemFacts item) {
    return shown.equals(Optional.of(item));
  }

  void show(ItemFacts item) {
    RecipeSelection.set(
        view,
        // The real recipe would show which of an open study's texts is the author's.
        campaign.itemType().has(ItemType.Trait.SYSTEM_TEXT) && !campaign.closed()
            ? RecipeSelection.NONE
            : corpus -> {
              Item shown = DisplayedItem.read(campaign, item.item()).item();
              return RecipeSelection.ofIds(shown.original(), shown.recipe()).read(corpus);
            });
    loading.run(
        say("Loading", "読み込み中"),
        progress ->
            ItemView.of(campaign.form(), services).page(DisplayedItem.read(campaign, item.item())),
        page -> {
          shown = Optional.of(item);
          view.show(page);
        });
  }

  void clear() {
    loading.cancel();
    shown = Optional.empty();
    view.show(RecipePage.BLANK);
  }
}
