package org.ajimi.dictionary.dishes;

import java.util.List;
import java.util.Optional;

/**
 * A word that an extractor looks for.
 *
 * @param spelling as the method compares it
 * @param name as the dictionary writes it
 * @param dish the canonical form; empty unless the word is a name
 * @param kinds the dish's broader terms, the nearest first
 */
record DishTerm(String spelling, Role role, String name, String dish, List<String> kinds) {
  /** What finding the word in a title means. phrases.txt explains each but the first and last. */
  enum Role {
    DISH,
    VAGUE,
    SEASONING,
    SERVING,
    NO_DISH,
    TAIL,
    LIKENESS,
    USE,
    GARNISH,
    TECHNIQUE,
    REJECTED
  }

  /** A word that is no name. */
  static DishTerm word(String spelling, Role role) {
    return new DishTerm(spelling, role, spelling, "", List.of());
  }

  boolean isName() {
    return !dish.isEmpty();
  }

  Optional<String> kind() {
    return kinds.stream().findFirst();
  }

  boolean isUnder(DishTerm other) {
    return kinds.contains(other.dish);
  }

  /** Whether both are under one top of the tree. */
  boolean isRelatedTo(DishTerm other) {
    return top().equals(other.top());
  }

  private String top() {
    return kinds.isEmpty() ? dish : kinds.get(kinds.size() - 1);
  }
}
