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
 * @param parts each way in which the name is a modifier and the name of a broader dish, the
 *     shortest modifier first
 */
record DishTerm(
    String spelling,
    Role role,
    String name,
    String dish,
    List<String> kinds,
    List<Compound> parts) {
  /**
   * What finding the word in a title means. phrases.txt explains each but the first two and the
   * last.
   */
  enum Role {
    DISH,
    /**
     * A vague name with a modifier, as 味噌炒め. It is a full name, but describes rather than names.
     */
    COMPOUND,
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

  /** いちごジャム is いちご and the dish ジャム. */
  record Compound(String modifier, String head) {}

  DishTerm(String spelling, Role role, String name, String dish, List<String> kinds) {
    this(spelling, role, name, dish, kinds, List.of());
  }

  DishTerm with(List<Compound> divided) {
    return new DishTerm(spelling, role, name, dish, kinds, divided);
  }

  /** A title must hold one of these for this term to bear on its dish. */
  List<String> leastSpellings() {
    return parts.isEmpty()
        ? List.of(spelling)
        : parts.stream().flatMap(part -> Respellings.of(part.modifier).stream()).toList();
  }

  /** A word that is no name. */
  static DishTerm word(String spelling, Role role) {
    return new DishTerm(spelling, role, spelling, "", List.of());
  }

  boolean isName() {
    return !dish.isEmpty();
  }

  boolean isFullName() {
    return role == Role.DISH || role == Role.COMPOUND;
  }

  Optional<String> kind() {
    return kinds.stream().findFirst();
  }

  /** The broadest of its kinds. */
  Optional<String> topKind() {
    return kind().map(any -> top());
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
