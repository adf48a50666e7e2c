package org.ajimi.annotation.types;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.annotation.ItemType;
import org.ajimi.core.Recipe;
import org.ajimi.tables.ColumnHeading;
import org.osgi.service.component.annotations.Component;

/** A title that a system wrote for a recipe, whose real title is hidden. */
@Component(service = ItemType.class)
public final class TitleItemType implements ItemType {
  public static final String NAME = "title";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String title() {
    return say("Titles", "タイトル");
  }

  @Override
  public Optional<String> textColumn() {
    return Optional.of(ColumnHeading.TEXT.name());
  }

  @Override
  public String textHeading() {
    return say("Title", "タイトル");
  }

  @Override
  public boolean hasHeadlineText() {
    return true;
  }

  @Override
  public boolean judgesSystems() {
    return true;
  }

  @Override
  public Recipe shown(Recipe recipe) {
    return recipe.withTitle("");
  }
}
