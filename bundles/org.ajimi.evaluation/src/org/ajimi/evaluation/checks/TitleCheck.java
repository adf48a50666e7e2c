package org.ajimi.evaluation.checks;

import static org.ajimi.core.Language.say;

import java.util.Locale;

/** The automatic checks. To pass is the favourable answer, as yes is on the paper's form. */
public enum TitleCheck {
  DISH,
  INGREDIENTS,
  REPETITION,
  SYMBOLS;

  /** As a question's {@code check} names it. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String title() {
    return switch (this) {
      case DISH -> say("Right dish", "料理名が一致");
      case INGREDIENTS -> say("No absent ingredient", "ない材料なし");
      case REPETITION -> say("No repeated word", "語の重複なし");
      case SYMBOLS -> say("Uses symbols", "記号あり");
    };
  }
}
