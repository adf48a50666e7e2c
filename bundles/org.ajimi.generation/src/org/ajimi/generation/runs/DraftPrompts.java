package org.ajimi.generation.runs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.corpus.importing.DraftRecipeReader;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.tables.Headers;

/** Reads the recipes that a task is to write for. */
public final class DraftPrompts {
  private static final Set<String> DISH_HEADERS =
      Set.of(Headers.key("dish"), Headers.key("料理"), Headers.key("dish_name"));

  private DraftPrompts() {}

  /**
   * A recipe's dish is its {@code dish} field, else the given one, else the one in its title.
   *
   * @param dish empty if none is given
   */
  public static List<Prompt> read(
      GenerationTask task, Path file, String dish, DishExtractor dishes, Progress progress) {
    List<Prompt> prompts = new ArrayList<>();
    DraftRecipeReader.read(
        file,
        progress,
        draft -> {
          Recipe recipe = RecipeJson.read(draft);
          String own =
              draft.properties().stream()
                  .filter(field -> DISH_HEADERS.contains(Headers.key(field.getKey())))
                  .map(field -> field.getValue().asText(""))
                  .findFirst()
                  .orElse("");
          String chosen =
              Stream.of(own, dish)
                  .map(Prompt::plain)
                  .filter(name -> !name.isEmpty())
                  .findFirst()
                  .or(() -> dishes.dish(recipe.title()))
                  .orElse("");
          prompts.add(task.checked(task.prompt(recipe, chosen)));
        });
    if (prompts.isEmpty()) {
      throw Problem.of("The file has no recipes.", "ファイルにレシピがありません。").in(file);
    }
    return prompts;
  }
}
