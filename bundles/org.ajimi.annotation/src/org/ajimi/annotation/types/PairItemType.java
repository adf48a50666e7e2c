package org.ajimi.annotation.types;

import org.ajimi.annotation.ItemType;
import org.osgi.service.component.annotations.Component;

/** Two recipes, of which one may be a copy of the other. */
@Component(service = ItemType.class)
public final class PairItemType extends ItemType {
  public static final String NAME = "pair";

  public PairItemType() {
    super(NAME, "Pairs of recipes", "レシピのペア", Trait.ORIGINAL);
  }
}
