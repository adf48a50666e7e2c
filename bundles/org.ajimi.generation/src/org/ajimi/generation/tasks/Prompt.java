package org.ajimi.generation.tasks;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;

/**
 * What a generator may know of a recipe. Anything that is not known is empty.
 *
 * @param ingredients bare names, without marks, notes or amounts
 * @param reference the text that the recipe's author wrote, which no generator sees
 */
public record Prompt(
    String recipe, String dish, List<String> ingredients, String summary, String reference) {
  private static final Pattern SPACE = Pattern.compile("(?U)\\s+");

  public Prompt {
    ingredients = List.copyOf(ingredients);
  }

  /** On one line, as a tokenizer would read it anyway. */
  public static String plain(String text) {
    return SPACE.matcher(text).replaceAll(" ").strip();
  }

  /** For the automatic checks, with this title. */
  public Recipe asRecipe(String title) {
    List<Ingredient> lines = ingredients.stream().map(name -> new Ingredient(name, "")).toList();
    return new Recipe(
        recipe,
        title,
        summary,
        lines,
        List.of(),
        "",
        Optional.empty(),
        OptionalInt.empty(),
        "",
        "");
  }
}
