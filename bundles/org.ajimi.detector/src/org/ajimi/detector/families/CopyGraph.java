package org.ajimi.detector.families;

import java.util.List;
import java.util.Optional;

/** What is known of the recipes that may be copies. Recipes are given by their numbers. */
interface CopyGraph {
  /** Every recipe that has a link or a twin, or that people have placed, by {@link KeepRank}. */
  List<Integer> bestFirst();

  /** The recipe's verdicts of duplicate. */
  List<CopyLink> links(int recipe);

  /**
   * Equal for recipes of the same content, which are called twins, and different for all others.
   */
  int content(int recipe);

  /** Equal for recipes whose titles say the same. */
  Object title(int recipe);

  /** The verdict on two twins; empty for any others, and where it is not that they are exact. */
  Optional<CopyLink> twinLink(int recipe, int other);

  /** The verdict on any two, of whatever label; empty if they have not been judged. */
  Optional<CopyLink> verdict(int recipe, int other);
}
