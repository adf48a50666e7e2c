package org.ajimi.photos;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import org.ajimi.core.KeyedEnum;

/**
 * Why a recipe's photo counts as unknown.
 *
 * @param recipe its id
 */
public record PhotoProblem(String recipe, Path file, PhotoProblem.Kind kind, String reason) {
  /** What is wrong. */
  public enum Kind implements KeyedEnum {
    MISSING,
    BROKEN,
    HUGE,
    PLACEHOLDER
  }

  public String text() {
    return say("Recipe %s, %s: %s", "レシピ %s、%s: %s", recipe, file, reason);
  }
}
