package org.ajimi.dictionary.dishes;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.ajimi.dictionary.dishes.DishTerm.Role;

/**
 * The names that one title mentions, the last first, and the choice among them. Each has a penalty
 * for where it stands and for how little it says. The least wins, and of equals the later. It then
 * gives way to any other that is a kind of it, or that says more of the same sort of dish. One
 * thread uses this for title after title.
 */
final class DishMentions {
  /** Where a name stands. */
  enum Place {
    PHRASE_END(0),
    /** In 【】 or the like, which often hold the dish. */
    HEADING(1),
    /** Before 風, a garnish, or the next item of a list. */
    QUALIFIED(3),
    /** In (), which mostly hold a remark. */
    REMARK(5),
    /** Before another name or a tail. */
    MID_PHRASE(8),
    /** Before an unknown word, which it may only modify. It counts if nothing else does. */
    LOOSE(9);

    private final int penalty;

    Place(int penalty) {
      this.penalty = penalty;
    }

    Place worse(Place other) {
      return penalty < other.penalty ? other : this;
    }
  }

  private static final int VAGUE = 2;
  private static final int SEASONING = 4;
  private static final int SERVING = 10;

  private final IntFunction<DishTerm> termAt;
  private int[] terms = new int[8];
  private int[] ends = new int[8];
  private boolean[] loose = new boolean[8];
  private int size;
  private int best;
  private int leastPenalty;

  DishMentions(IntFunction<DishTerm> termAt) {
    this.termAt = termAt;
  }

  void clear() {
    size = 0;
    leastPenalty = Integer.MAX_VALUE;
  }

  /** A vague name that is a whole phrase, and so {@code bare}, says no more than a seasoning. */
  void add(int term, int end, Place place, boolean bare) {
    if (size == terms.length) {
      terms = Arrays.copyOf(terms, 2 * size);
      ends = Arrays.copyOf(ends, 2 * size);
      loose = Arrays.copyOf(loose, 2 * size);
    }
    int penalty =
        place.penalty
            + switch (termAt.apply(term).role()) {
              case VAGUE -> bare ? SEASONING - 1 : VAGUE;
              case SEASONING -> SEASONING;
              case SERVING -> SERVING;
              default -> 0;
            };
    if (penalty < leastPenalty) {
      leastPenalty = penalty;
      best = size;
    }
    terms[size] = term;
    loose[size] = place == Place.LOOSE;
    ends[size++] = end;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Whether a name stands so plainly that the title is about it, whatever else it teaches. */
  boolean isSure() {
    return leastPenalty <= VAGUE;
  }

  /** The winner's number, for {@link #term} and {@link #end}. There must be a mention. */
  int choose() {
    int chosen = best;
    for (int other = 0; other < size; other++) {
      if (other != chosen
          && !loose[other]
          && refines(termAt.apply(terms[other]), termAt.apply(terms[chosen]))) {
        chosen = other;
      }
    }
    return chosen;
  }

  private static boolean refines(DishTerm other, DishTerm chosen) {
    boolean saysMore =
        chosen.role() == Role.VAGUE || chosen.role() == Role.COMPOUND && other.role() == Role.DISH;
    return other.isFullName()
        && (other.isUnder(chosen)
            || saysMore && other.isRelatedTo(chosen) && !chosen.isUnder(other));
  }

  int term(int mention) {
    return terms[mention];
  }

  int end(int mention) {
    return ends[mention];
  }
}
