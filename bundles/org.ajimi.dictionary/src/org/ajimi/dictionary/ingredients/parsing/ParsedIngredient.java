package org.ajimi.dictionary.ingredients.parsing;

import java.util.Optional;
import java.util.OptionalDouble;
import org.ajimi.dictionary.ingredients.lines.Measure;

/**
 * One ingredient of a line.
 *
 * @param canonical the name itself if the dictionary lacks it
 * @param measure empty if the amount is missing or vague
 * @param grams rough, and of the middle of a range; empty if it could only be guessed
 */
public record ParsedIngredient(
    String name, String canonical, Optional<Measure> measure, OptionalDouble grams) {}
