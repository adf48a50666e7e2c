package org.ajimi.dictionary.ingredients.lines;

import java.util.Optional;

/**
 * How much a line asks for. A vague amount, such as 少々, is none.
 *
 * @param equivalent the mass or volume of the whole, if that is written too, as in 1個(200g)
 * @param pieceSize of one piece, where a usual one is 1
 * @param mayBeCount whether it counts pieces if the food comes in pieces: 大1 is a tablespoon of
 *     sugar but one large onion, and 1杯 is a bowl of rice but one squid
 * @param sharedBy how many ingredients make it up together, as with 合わせて200g
 */
public record Amount(
    Measure measure,
    Optional<Measure> equivalent,
    double pieceSize,
    boolean mayBeCount,
    int sharedBy) {
  static final double LARGE = 1.25;
  static final double SMALL = 0.7;

  /** The same numbers, as pieces or cans. */
  public Amount counted(Unit unit) {
    return new Amount(measure.withUnit(unit), equivalent, pieceSize, false, sharedBy);
  }

  Amount sharedBy(int ingredients) {
    return new Amount(measure, equivalent, pieceSize, mayBeCount, ingredients);
  }
}
