package org.ajimi.annotation.types;

import static org.ajimi.core.Language.say;

import org.ajimi.annotation.ItemType;
import org.ajimi.core.Recipe;
import org.osgi.service.component.annotations.Component;

/** A title that a system wrote for a recipe, whose real title is hidden. */
@Component(service = ItemType.class)
public final class TitleItemType extends ItemType {
  public static final String NAME = "title";

  public TitleItemType() {
    super(NAME, "Titles", "タイトル", Trait.SYSTEM_TEXT, Trait.HEADLINE_TEXT);
  }

  @Override
  public String textHeading() {
    return say("Title", "タイトル");
  }

  @Override
  public Recipe shown(Recipe recipe) {
    return recipe.withTitle("");
  }
}
