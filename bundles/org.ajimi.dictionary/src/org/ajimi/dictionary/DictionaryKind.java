package org.ajimi.dictionary;

import java.nio.file.Path;
import org.ajimi.core.Io;
import org.ajimi.core.KeyedEnum;

/** A project's two dictionaries. */
public enum DictionaryKind implements KeyedEnum {
  DISHES,
  INGREDIENTS;

  /** The text of this dictionary in a project that has not edited it yet. */
  public String starterText() {
    return this == INGREDIENTS
        ? DictionaryText.of(DictionarySnapshot.EMPTY)
        : Io.resourceText(DictionaryKind.class, "starter.dictionary");
  }

  /** What a project begins with. */
  public DictionarySnapshot starter() {
    return DictionaryText.parse(starterText(), Path.of(key()));
  }
}
