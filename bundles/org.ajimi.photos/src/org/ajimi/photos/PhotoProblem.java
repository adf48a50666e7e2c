package org.ajimi.photos;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.Locale;

/**
 * Why a recipe's photo counts as unknown.
 *
 * @param recipe its id
 */
public record PhotoProblem(String recipe, Path file, PhotoProblem.Kind kind, String reason) {
  /** What is wrong. */
  public enum Kind {
    MISSING,
    BROKEN,
    HUGE,
    PLACEHOLDER;

    /** As tables and JSON name it. */
    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public String text() {
    return say("Recipe %s, %s: %s", "レシピ %s、%s: %s", recipe, file, reason);
  }
}
