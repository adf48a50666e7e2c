package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.annotation.DisplayedItem;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.types.TitleItemType;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** A recipe, with the title under judgement above the questions. */
@Component(service = ItemView.class)
public final class TitleItemView implements ItemView {
  @Override
  public String key() {
    return TitleItemType.NAME;
  }

  @Override
  public RecipePage page(DisplayedItem displayed) {
    return RecipePage.of(displayed.recipe(), say("Title", "タイトル"), displayed.item().wording());
  }

  @Override
  public List<RecipePage> panes(DisplayedItem displayed) {
    return List.of(RecipePage.of(displayed.recipe(), say("The recipe", "レシピ"), ""));
  }

  @Override
  public List<Integer> widths(boolean compares) {
    return List.of(50, 50);
  }

  @Override
  public Consumer<Optional<Item>> heading(
      Composite parent, WidgetFactory widgets, boolean compares) {
    return new JudgedTextView(parent, widgets, compares)::show;
  }

  @Override
  public String spoken(Item item, RecipePage page) {
    return item.wording();
  }
}
