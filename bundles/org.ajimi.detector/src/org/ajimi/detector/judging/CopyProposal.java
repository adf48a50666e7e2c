package org.ajimi.detector.judging;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/**
 * What to do with one copy. Recipes are given by their numbers in the corpus.
 *
 * @param verdict the index of the verdict that it rests on
 * @param original the other recipe of that verdict
 * @param first the recipe that its chain of originals ends at, which heads its group
 * @param kept the recipe that stays in its place if it is removed; else itself
 */
public record CopyProposal(
    int recipe, int verdict, int original, int first, int kept, Action action) {
  /** The strongest first. */
  public enum Action implements KeyedEnum {
    REMOVE,
    LOWER,
    /** Nobody knows which recipe is the copy, or people's labels or the titles stand in the way. */
    REVIEW;

    public String title() {
      return switch (this) {
        case REMOVE -> say("remove", "削除");
        case LOWER -> say("rank lower", "順位を下げる");
        case REVIEW -> say("review", "要確認");
      };
    }
  }
}
