package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** How the names that are added to a recipe are drawn. */
public enum NoiseKind implements KeyedEnum {
  /** Every name is as likely as any other, so most added names are rare ones. */
  UNIFORM,
  /** In proportion to the recipes that list them, so rarity gives nothing away. */
  PROPORTIONAL;

  public String label() {
    return this == UNIFORM
        ? say("Names added uniformly", "材料を一様に追加")
        : say("Names added by frequency", "材料を頻度に比例して追加");
  }
}
