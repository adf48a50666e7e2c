package org.ajimi.evaluation.checks;

import java.util.List;
import java.util.Optional;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.text.Morpheme;

/**
 * A title to check, with what several checks need.
 *
 * @param dish the name from the dish dictionary that it has
 * @param recipe with its real title, which says what its dish is
 * @param foodNames knows the project's dishes and ingredients
 */
public record AnalysedTitle(
    String text,
    List<Morpheme> words,
    Optional<DishExtractor.Match> dish,
    Recipe recipe,
    FoodNameFinder foodNames) {}
