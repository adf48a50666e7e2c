package org.ajimi.dictionary;

import static org.ajimi.core.Language.say;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.ajimi.core.KeyedEnum;

/** A project's two dictionaries. */
public enum DictionaryKind implements KeyedEnum {
  DISHES,
  INGREDIENTS;

  public String label() {
    return this == DISHES ? say("Dishes", "料理名") : say("Ingredients", "材料名");
  }

  /** The text of this dictionary in a project that has not edited it yet. */
  public String starterText() {
    if (this == INGREDIENTS) {
      return DictionaryText.of(DictionarySnapshot.EMPTY);
    }
    try (var in = DictionaryKind.class.getResourceAsStream("starter.dictionary")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What a project begins with. */
  public DictionarySnapshot starter() {
    return DictionaryText.parse(starterText(), Path.of(key()));
  }
}
