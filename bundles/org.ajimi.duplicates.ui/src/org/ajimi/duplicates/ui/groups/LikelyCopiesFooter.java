package org.ajimi.duplicates.ui.groups;

import java.util.function.Consumer;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.items.RecipeFooter;
import org.ajimi.ui.items.RecipePage;
import org.eclipse.swt.widgets.Composite;
import org.osgi.service.component.annotations.Component;

/** Puts a {@link LikelyCopyList} under a recipe's page. */
@Component(service = RecipeFooter.class)
public final class LikelyCopiesFooter implements RecipeFooter {
  @Override
  public void addTo(Composite column, PartSite site, Consumer<RecipePage> show) {
    new LikelyCopyList(column, site, show).follow();
  }
}
