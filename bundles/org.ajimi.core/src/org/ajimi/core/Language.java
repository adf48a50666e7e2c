package org.ajimi.core;

import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The interface languages. Each text is written in both at its place of use, so that neither can go
 * missing.
 */
public enum Language {
  ENGLISH("en"),
  JAPANESE("ja");

  private final String code;

  Language(String code) {
    this.code = code;
  }

  /** The ISO 639 code. */
  public String code() {
    return code;
  }

  /** The language of the default locale: Japanese, else English. */
  public static Language current() {
    return Locale.getDefault().getLanguage().equals(JAPANESE.code) ? JAPANESE : ENGLISH;
  }

  /** One of two texts, taken literally. */
  public String pick(String english, String japanese) {
    return this == JAPANESE ? japanese : english;
  }

  /** The current language's pattern, filled in by {@link String#format}. */
  public static String say(String english, String japanese, @Nullable Object... arguments) {
    return String.format(Locale.ROOT, current().pick(english, japanese), arguments);
  }
}
