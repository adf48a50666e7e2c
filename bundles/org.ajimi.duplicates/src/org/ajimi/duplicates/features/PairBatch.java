package org.ajimi.duplicates.features;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.ajimi.corpus.StoredRecipe;

/**
 * Some pairs, with their recipes.
 *
 * @param recipes by number. One that is matched without being imported has a number beyond the
 *     corpus's
 * @param finished the recipes that no later batch has, so that what was kept of them can go
 */
public record PairBatch(
    List<RecipePair> pairs, Map<Integer, StoredRecipe> recipes, Set<Integer> finished) {
  public StoredRecipe recipe(int number) {
    return Objects.requireNonNull(recipes.get(number));
  }
}
