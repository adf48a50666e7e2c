package org.ajimi.detector.families;

import java.util.Comparator;
import java.util.Optional;
import org.ajimi.detector.judging.HoldReason;
import org.ajimi.detector.judging.PairVerdict;
import org.ajimi.detector.labels.PairLabel;

/**
 * The verdict on one recipe against another.
 *
 * @param other the other recipe's number
 * @param probability the model's, or 1 where the content is the same
 * @param ingredients how similar the ingredients are, from 0 to 1
 * @param hold why neither may be dropped for the other unasked
 */
public record CopyLink(
    int other,
    PairLabel label,
    double probability,
    PairVerdict.Basis basis,
    double ingredients,
    Optional<HoldReason> hold) {
  /** Those that allow a drop come first, and among them exact ones, and then the likelier. */
  static final Comparator<CopyLink> STRONGEST_FIRST =
      Comparator.<CopyLink, Boolean>comparing(link -> link.hold.isPresent())
          .thenComparing(CopyLink::label)
          .thenComparingDouble(link -> -link.probability)
          .thenComparingInt(CopyLink::other);

  /** The same verdict, seen from the other end. */
  CopyLink to(int recipe) {
    return new CopyLink(recipe, label, probability, basis, ingredients, hold);
  }

  boolean allowsDrop(DropLevel level) {
    return hold.isEmpty() && level.covers(label);
  }
}
