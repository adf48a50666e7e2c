package org.ajimi.duplicates.features;

import java.util.List;
import java.util.regex.Pattern;
import org.ajimi.core.Recipe;
import org.ajimi.text.Folding;

/**
 * Whether two recipes have the same ingredients, amounts and steps after normalising. A removal
 * rests on this, so it forgives only width, case, spacing, decoration, the order of the ingredients
 * and where the steps are divided. No dictionary takes part.
 */
public final class SameContent {
  /** What is not a letter or a digit, unless it can change a quantity, as in 1/2, 1.5 or 2~3. */
  private static final Pattern DECORATION =
      Pattern.compile(
          "(?<=\\p{N})([^\\p{L}\\p{M}\\p{N}]+)(?=\\p{N})|(\\.(?=\\p{N})(?<![\\p{L}\\p{N}]\\.)|[%°]|-(?=\\p{N}+ ?[°度]))|[^\\p{L}\\p{M}\\p{N}]");

  private SameContent() {}

  /** Recipes that lack ingredients or steps are never the same: too little is known of them. */
  public static boolean of(Recipe recipe, Recipe original) {
    List<String> ingredients = ingredients(recipe);
    String steps = steps(recipe);
    return !ingredients.isEmpty()
        && !steps.isEmpty()
        && ingredients.equals(ingredients(original))
        && steps.equals(steps(original));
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
    return DECORATION.matcher(Folding.normalize(text).replace('⁄', '/')).replaceAll("$1$2");
  }
}
