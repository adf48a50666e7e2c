package org.ajimi.annotation.types;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.core.Recipe;
import org.ajimi.tables.ColumnHeading;
import org.osgi.service.component.annotations.Component;

/**
 * Steps that a system wrote. All but the ingredients would give the real ones away, and is hidden.
 */
@Component(service = ItemType.class)
public final class StepsItemType implements ItemType {
  public static final String NAME = "steps";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String title() {
    return say("Steps", "手順");
  }

  @Override
  public Optional<String> textColumn() {
    return Optional.of(ColumnHeading.TEXT.name());
  }

  @Override
  public boolean judgesSystems() {
    return true;
  }

  @Override
  public Recipe shown(Recipe recipe) {
    return RecipeSnapshot.bare(recipe.id(), recipe.ingredients());
  }

  @Override
  public boolean showsPhoto() {
    return false;
  }
}
