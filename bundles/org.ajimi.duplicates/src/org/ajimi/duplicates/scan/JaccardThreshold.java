package org.ajimi.duplicates.scan;

/**
 * What a least Jaccard similarity implies for sizes and overlaps, all counted in grams. Only {@link
 * #admits} is exact; the bounds lean outwards, so that rounding never costs a match.
 */
final class JaccardThreshold {
  /** Above the rounding error of a double at any size that fits an int. */
  private static final double LEAN = 1e-5;

  private final double similarity;

  /** The same threshold as the overlap's share of both sizes added together. */
  private final double share;

  JaccardThreshold(double similarity) {
    this.similarity = similarity;
    share = similarity / (1 + similarity);
  }

  JaccardThreshold atLeast(double other) {
    return new JaccardThreshold(Math.max(similarity, other));
  }

  /** Division and parsing both round to the nearest double, so 3 of 10 does meet 0.3. */
  boolean admits(int shared, int union) {
    return admits((double) shared / union);
  }

  boolean admits(double measured) {
    return measured >= similarity;
  }

  /** The overlap that two sets need, never less than 1. */
  int overlap(int size, int otherSize) {
    return (int) (share * (size + otherSize) - LEAN) + 1;
  }

  /** The size of the smallest set that could match, which is also the least overlap. */
  int smallest(int size) {
    return (int) (similarity * size - LEAN) + 1;
  }

  /** A size at which a set is too large to match by sharing only {@code overlap} grams. */
  int tooLarge(int size, int overlap) {
    return (int) (overlap / share - size + 1 + LEAN);
  }
}
