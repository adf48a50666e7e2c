package org.ajimi.dictionary.ingredients;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.dictionary.ingredients.vectors.NumberedNameLists;

/**
 * The names that each recipe lists, each once.
 *
 * @param names with the number of recipes that list each, the commonest first
 * @param lists by recipe number, as indexes into the names
 */
public record IngredientLists(List<NamedCount> names, NumberedNameLists lists) {
  /** A recipe's id and names. */
  public record RecipeNames(String recipe, List<String> names) {}

  /** Of the first {@code size} recipes. */
  public static IngredientLists read(Corpus corpus, int size, Progress progress) {
    var builder = new Builder();
    forEach(corpus, size, progress, recipeNames -> builder.add(recipeNames.names));
    return builder.build();
  }

  public static void forEach(
      Corpus corpus, int size, Progress progress, Consumer<RecipeNames> action) {
    progress.begin(say("Reading ingredients", "材料を読み込み中"), size);
    corpus.map(0, size, progress, stored -> recipeNames(stored.recipe()), action);
  }

  private static RecipeNames recipeNames(Recipe recipe) {
    return new RecipeNames(recipe.id(), IngredientLine.names(recipe.ingredients()));
  }

  /** Numbers the names as they come, and by frequency at the end. */
  public static final class Builder {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final IntStream.Builder entries = IntStream.builder();
    private final IntStream.Builder starts = IntStream.builder().add(0);
    private int length;

    public void add(List<String> list) {
      for (String name : list) {
        entries.add(numbers.computeIfAbsent(name, fresh -> numbers.size()));
      }
      length += list.size();
      starts.add(length);
    }

    public IngredientLists build() {
      int[] all = entries.build().toArray();
      int[] counts = new int[numbers.size()];
      Arrays.stream(all).forEach(number -> counts[number]++);
      Map<String, Integer> byName = new HashMap<>(numbers);
      byName.replaceAll((name, number) -> counts[number]);
      List<NamedCount> names = NamedCount.ranked(byName);
      int[] ranks = new int[counts.length];
      for (int rank = 0; rank < ranks.length; rank++) {
        ranks[numbers.getOrDefault(names.get(rank).name(), 0)] = rank;
      }
      Arrays.setAll(all, i -> ranks[all[i]]);
      int[] ranked = names.stream().mapToInt(NamedCount::count).toArray();
      return new IngredientLists(
          names, new NumberedNameLists(all, starts.build().toArray(), ranked));
    }
  }
}
