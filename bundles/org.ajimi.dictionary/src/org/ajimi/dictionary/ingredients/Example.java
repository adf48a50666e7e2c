package org.ajimi.dictionary.ingredients;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.Statement;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;

/** A line in which a name occurs, as its recipe has it. */
public record Example(String line, String amount, String recipe, String title) {
  /** None for a name that no recipe lists. */
  public static List<Example> of(String name, Survey survey, Corpus corpus) {
    String key = Statement.key(name);
    return IntStream.range(0, survey.names().size())
        .filter(number -> survey.names().get(number).name().equals(key))
        .mapToObj(number -> corpus.get(survey.examples().get(number)))
        .flatMap(List::stream)
        .flatMap(stored -> in(stored.recipe(), key).stream())
        .toList();
  }

  private static Optional<Example> in(Recipe recipe, String name) {
    return recipe.ingredients().stream()
        .filter(line -> IngredientLine.names(line).contains(name))
        .findFirst()
        .map(line -> new Example(line.name(), line.amount(), recipe.id(), recipe.title()));
  }
}
