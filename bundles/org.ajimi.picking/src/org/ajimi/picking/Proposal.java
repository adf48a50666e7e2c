package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;

/**
 * A recipe of the corpus that is worth cooking from the cook's list. Each of its ingredients is
 * supplied by one of {@code uses}, or is in {@code missing}, {@code optional} or {@code staples}.
 *
 * @param number by which {@link org.ajimi.corpus.Corpus#get(int...)} gives the whole recipe
 * @param dish by the dish dictionary
 * @param uses the cook's words, as typed and in that order
 * @param missing what matters most comes first
 * @param optional what the cook lacks, but the recipe says may be left out
 */
public record Proposal(
    int number,
    String title,
    Optional<String> dish,
    List<String> uses,
    List<Substitute> substitutes,
    List<String> missing,
    List<String> optional,
    List<String> staples) {
  /** One of the cook's words, which stands in for another variety that the recipe asks for. */
  public record Substitute(String typed, String asked) {}

  /**
   * Three lines: what it uses, with what a substitute stands in for; what it lacks; its staples.
   */
  public String description() {
    return say(
        "Uses: %s%nLacks: %s%nStaples: %s",
        "使う材料: %s%n足りない材料: %s%n常備品: %s",
        PickResult.listed(uses.stream().map(this::described).toList()),
        PickResult.listed(missing)
            + (optional.isEmpty()
                ? ""
                : say(" (optional: %s)", "(あれば: %s)", PickResult.listed(optional))),
        PickResult.listed(staples));
  }

  private String described(String typed) {
    return substitutes.stream()
        .filter(it -> it.typed.equals(typed))
        .findFirst()
        .map(it -> say("%s (for %s)", "%s(%sの代わり)", typed, it.asked))
        .orElse(typed);
  }
}
