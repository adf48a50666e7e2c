package org.ajimi.duplicates.features;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.core.Recipe;
import org.ajimi.text.TextFolding;

/**
 * Whether two recipes have the same ingredients, amounts and steps after normalising. A removal
 * rests on this, so it forgives only width, case, spacing, decoration, the order of the ingredients
 * and where the steps are divided. No dictionary takes part.
 */
public final class SameContent {
  /** What is not a letter or a digit. Group 1 holds it where it can change a quantity. */
  private static final Pattern DECORATION =
      Pattern.compile(
          """
          (   (?<=\\p{N}) [^\\p{L}\\p{M}\\p{N}]++ (?=\\p{N})  # as in 1/2, 1.5 and 2~3
            | (?<!\\p{L}) \\. (?=\\p{N})                    # as in .5
            | [-−] (?=\\p{N}++\\s?[°度])                     # below zero
            | [%°]
          ) | [^\\p{L}\\p{M}\\p{N}]""",
          Pattern.COMMENTS);

  /** Marks that only choose how a symbol is drawn, as after ❤. */
  private static final Pattern SELECTOR = Pattern.compile("[\\uFE00-\\uFE0F]");

  private SameContent() {}

  /** Recipes that lack ingredients or steps are never the same: too little is known of them. */
  public static boolean of(Recipe recipe, Recipe original) {
    if (hashOfLetters(recipe) != hashOfLetters(original)) {
      return false;
    }
    Optional<String> key = key(recipe);
    return key.isPresent() && key.equals(key(original));
  }

  /** Of the steps. It tells most recipes apart far sooner than the key does. */
  private static int hashOfLetters(Recipe recipe) {
    int hash = 0;
    for (char c : TextFolding.normalize(String.join(" ", recipe.steps())).toCharArray()) {
      hash = Character.isLetter(c) ? 31 * hash + c : hash;
    }
    return hash;
  }

  /** Equal for just those recipes that are the same; empty for one that is the same as none. */
  public static Optional<String> key(Recipe recipe) {
    List<String> ingredients = ingredients(recipe);
    String steps = steps(recipe);
    return ingredients.isEmpty() || steps.isEmpty()
        ? Optional.empty()
        : Optional.of(String.join("\0", ingredients) + "\0\0" + steps);
  }

  private static List<String> ingredients(Recipe recipe) {
    return recipe.ingredients().stream()
        .map(line -> plain(line.name() + " " + line.amount()))
        .filter(line -> !line.isEmpty())
        .sorted()
        .toList();
  }

  private static String steps(Recipe recipe) {
    return plain(String.join(" ", recipe.steps()));
  }

  private static String plain(String text) {
    String normal = SELECTOR.matcher(TextFolding.normalize(text)).replaceAll("").replace('⁄', '/');
    return DECORATION.matcher(normal).replaceAll("$1");
  }
}
