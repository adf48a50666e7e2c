package org.ajimi.generation.runs;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;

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

  /** The bare names of the ingredients that someone typed. */
  public static List<String> names(List<String> typed) {
    return IngredientLine.names(lines(typed));
  }

  private static List<Ingredient> lines(List<String> names) {
    return names.stream().map(name -> new Ingredient(name, "")).toList();
  }

  /** For the automatic checks, with this title. */
  public Recipe asRecipe(String title) {
    return new Recipe(
        recipe,
        title,
        summary,
        lines(ingredients),
        List.of(),
        "",
        Optional.empty(),
        OptionalInt.empty(),
        "",
        "");
  }
}
