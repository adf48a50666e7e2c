package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;
import static org.ajimi.neural.seq.TrainingSchedule.require;
import static org.ajimi.neural.seq.TrainingSchedule.requireRange;

/**
 * Which recipes instructions are learnt from, and in which form.
 *
 * @param fewest the fewest ingredients of a recipe that is learnt from
 * @param most the most
 * @param words the most words in its steps
 * @param cleaned whether it learns text without capitals, digits and punctuation, as published
 */
public record RecipeFilter(int fewest, int most, int words, boolean cleaned) {
  /** The paper's filters. */
  public static final RecipeFilter USUAL = new RecipeFilter(5, 15, 100, false);

  public RecipeFilter {
    require(
        fewest >= 1 && most >= fewest && most <= 100,
        say("number of ingredients", "材料の数"),
        "1",
        "100");
    requireRange(say("number of words", "語数"), words, 1, 500);
  }
}
