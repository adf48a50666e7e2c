package org.ajimi.annotation.types;

import static org.ajimi.core.Language.say;

import org.ajimi.annotation.ItemType;
import org.osgi.service.component.annotations.Component;

/** Two recipes, of which one may be a copy of the other. */
@Component(service = ItemType.class)
public final class PairItemType implements ItemType {
  public static final String NAME = "pair";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String title() {
    return say("Pairs of recipes", "レシピのペア");
  }

  @Override
  public boolean hasOriginal() {
    return true;
  }
}
