package org.ajimi.duplicates.features;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;

/**
 * What a recipe says, in {@link PlainWords}.
 *
 * @param sounds the 3-grams of the steps' words, joined
 * @param phrases every two words in a row in the steps
 * @param words those of the title, the ingredients' names and the steps
 */
record RecipeWords(
    TrigramSet sounds,
    Set<String> phrases,
    Set<String> title,
    TitleDishes dishes,
    Set<String> words,
    WeightedIngredients weighted) {
  static RecipeWords of(Recipe recipe, PlainWords plain, IngredientParser parser) {
    List<String> steps = plain.of(recipe.steps());
    Set<String> phrases = new HashSet<>();
    for (int i = 1; i < steps.size(); i++) {
      phrases.add(steps.get(i - 1) + " " + steps.get(i));
    }
    Set<String> title = new HashSet<>(plain.of(recipe.title()));
    WeightedIngredients weighted = WeightedIngredients.of(recipe.ingredients(), plain, parser);
    Set<String> words = new HashSet<>(steps);
    words.addAll(title);
    weighted.items().forEach(item -> words.addAll(item.words()));
    return new RecipeWords(
        TrigramSet.of(String.join("", steps)),
        phrases,
        title,
        TitleDishes.of(recipe.title(), plain),
        words,
        weighted);
  }
}
