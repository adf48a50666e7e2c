package org.ajimi.corpus.ui;

import java.util.List;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.search.SearchHits;
import org.ajimi.text.diff.MarkedText;
import org.ajimi.ui.RecipeSelection;

/**
 * A row of the Recipes view, which is also what the view selects.
 *
 * @param heading the title, and after it the first hit if the title has none
 */
record FoundRecipe(StoredRecipe stored, Recipe recipe, SearchHits hits, MarkedText heading)
    implements RecipeSelection {
  static FoundRecipe of(StoredRecipe stored, SearchHits hits) {
    Recipe recipe = stored.recipe();
    MarkedText heading =
        hits.in(recipe)
            .findFirst()
            .map(
                first ->
                    first.field() == RecipeField.TITLE
                        ? first.marked()
                        : first.excerpt().after(recipe.title() + "  ·  "))
            .orElse(MarkedText.plain(recipe.title()));
    return new FoundRecipe(stored, recipe, hits, heading);
  }

  @Override
  public List<StoredRecipe> read(Corpus corpus) {
    return List.of(stored);
  }
}
