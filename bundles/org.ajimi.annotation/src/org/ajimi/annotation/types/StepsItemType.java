package org.ajimi.annotation.types;

import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.core.Recipe;
import org.osgi.service.component.annotations.Component;

/**
 * Steps that a system wrote. All but the ingredients would give the real ones away, and is hidden.
 */
@Component(service = ItemType.class)
public final class StepsItemType extends ItemType {
  public static final String NAME = "steps";

  public StepsItemType() {
    super(NAME, "Steps", "手順", Trait.SYSTEM_TEXT, Trait.NO_PHOTO);
  }

  @Override
  public Recipe shown(Recipe recipe) {
    return RecipeSnapshot.bare(recipe.id(), recipe.ingredients());
  }
}
