package org.ajimi.dictionary.dishes;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** How the dish is found in a title. */
public enum DishMethod implements KeyedEnum {
  /** Looks at the end of every phrase, and skips words that only seem to be dishes. */
  PHRASES,
  /** Yamamoto and Kazama's: the longest name that the title's last Japanese letters spell. */
  SUFFIX;

  public String label() {
    return this == PHRASES
        ? say("Every phrase (default)", "すべての句（既定）")
        : say("Suffix, as published", "末尾一致（論文の方法）");
  }

  /** The form in which the method compares names with titles. */
  public String spelling(String text) {
    return this == PHRASES ? NormalisedTitle.of(text) : text;
  }
}
