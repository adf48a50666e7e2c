package org.ajimi.annotation;

import org.ajimi.core.Language;

/** Instructions for annotators, in Markdown. Either language may be empty. */
public record Guideline(String english, String japanese) {
  public static final Guideline NONE = new Guideline("", "");

  /** In the interface language, else in the other. */
  public String text() {
    String preferred = Language.current().pick(english, japanese);
    return preferred.isBlank() ? english + japanese : preferred;
  }
}
