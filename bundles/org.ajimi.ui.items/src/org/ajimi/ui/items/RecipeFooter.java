package org.ajimi.ui.items;

import java.util.function.Consumer;
import org.ajimi.ui.PartSite;
import org.eclipse.swt.widgets.Composite;

/** What a feature adds under the page of the Recipe view: a service. */
public interface RecipeFooter {
  /**
   * Adds one control to a column.
   *
   * @param show puts another page in the view, until the next recipe is chosen
   */
  void addTo(Composite column, PartSite site, Consumer<RecipePage> show);
}
