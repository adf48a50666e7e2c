package org.ajimi.evaluation.study;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Shuffle;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.tables.Sheet;

/**
 * How a study's recipes are drawn from those that no system was trained on.
 *
 * @param size 0 for all of them
 * @param trainedOn tables whose {@code recipe} or {@code id} column names recipes to leave out
 * @param popularFrom recipes with so many cooking reports are left out too; 0 keeps them
 */
public record RecipeDraw(int size, List<Path> trainedOn, int popularFrom, long seed) {
  public static final int SIZE = 50;

  /** Yamamoto and Kazama trained on the recipes with at least this many reports. */
  public static final int POPULAR_FROM = 100;

  public RecipeDraw {
    if (size < 0 || popularFrom < 0) {
      throw Problem.of(
          "A number of recipes or reports cannot be negative.", "レシピ数やつくれぽ数に負の値は使えません。");
    }
  }

  /** From the whole corpus, for generators to write titles for. */
  public Sheet fromCorpus(Corpus corpus, Progress progress) {
    List<Integer> numbers = IntStream.range(0, corpus.version().size()).boxed().toList();
    List<Recipe> drawn =
        among(numbers, number -> corpus.get(number.intValue()).get(0).recipe(), progress);
    return new Sheet(
        "recipes",
        List.of("id", "title", "summary", "ingredients", "steps"),
        rows -> drawn.forEach(recipe -> rows.accept(RecipeJson.text(recipe))));
  }

  /** Fewer than the size if there are no more. */
  <K> List<Recipe> among(List<K> candidates, Function<K, Recipe> lookUp, Progress progress) {
    List<LeftOut> leftOut = trainedOn.stream().map(file -> LeftOut.read(file, progress)).toList();
    progress.begin(say("Drawing recipes", "レシピを抽出中"), 0);
    List<Recipe> drawn =
        Shuffle.of(candidates, seed, "study recipes").stream()
            .peek(candidate -> progress.advance(1))
            .map(lookUp)
            .filter(recipe -> leftOut.stream().noneMatch(table -> table.has(recipe.id())))
            .filter(recipe -> popularFrom == 0 || recipe.reports().orElse(0) < popularFrom)
            .limit(size == 0 ? Long.MAX_VALUE : size)
            .toList();
    if (drawn.isEmpty()) {
      throw Problem.of(
          "No recipe is left once the training set and the popular recipes are left out.",
          "学習に使ったレシピと人気レシピを除くと、レシピが残りません。");
    }
    return drawn;
  }

  /** For the record, in the words of the command line. */
  String describe() {
    return "--exclude-popular "
        + popularFrom
        + trainedOn.stream()
            .map(file -> " --exclude " + Sources.stamp(file))
            .collect(Collectors.joining());
  }
}
