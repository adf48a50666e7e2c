package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import java.util.OptionalDouble;

/** What became of one of the cook's words, and why. */
public sealed interface PickVerdict {
  /** The word as the cook typed it. */
  String typed();

  boolean kept();

  /** A sentence for the cook, in the current language. */
  String reason();

  /** What the corpus and the dictionary call it, or else the word. */
  default String name() {
    return typed();
  }

  /** A word that is kept if the chosen {@link Proposal} uses it. */
  record Proposed(String typed, String name, boolean kept, String reason) implements PickVerdict {}

  /** A word that names no food of the corpus or the dictionary. It is never kept. */
  record Unknown(String typed, Optional<String> suggestion) implements PickVerdict {
    @Override
    public boolean kept() {
      return false;
    }

    @Override
    public String reason() {
      return say("Not known: no recipe or dictionary entry names it.", "不明な材料です(レシピにも辞書にもありません)。")
          + suggestion.map(name -> say(" Did you mean %s?", "「%s」のことですか?", name)).orElse("");
    }
  }

  /**
   * A word that the corpus or the dictionary knows.
   *
   * @param name what the corpus and the dictionary call it
   * @param recipes how many recipes list it
   * @param votes how many of the nearest recipes list it: the rule's K, else 25
   * @param fit the probability that it belongs, where the rule gave one
   */
  record Known(
      String typed,
      String name,
      boolean kept,
      String reason,
      int recipes,
      int votes,
      OptionalDouble fit)
      implements PickVerdict {}
}
