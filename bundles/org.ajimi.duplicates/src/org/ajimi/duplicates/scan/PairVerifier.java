package org.ajimi.duplicates.scan;

/** Measures a pair exactly and offers it as the later recipe's match. For one thread. */
final class PairVerifier {
  private final SearchState scan;

  /** 1 for each gram of {@link #marked}. */
  private final byte[] marks;

  private int[] marked = {};

  PairVerifier(SearchState scan) {
    this.scan = scan;
    marks = new byte[scan.sets().distinctGrams()];
  }

  /** Gives the similarity. Is quickest when {@code rank} stays the same from call to call. */
  double verify(int rank, int otherRank) {
    int[] grams = scan.grams(rank);
    if (grams != marked) {
      mark(marked, 0);
      mark(grams, 1);
      marked = grams;
    }
    int[] others = scan.grams(otherRank);
    int shared = countMarked(others);
    int union = grams.length + others.length - shared;
    if (scan.threshold().admits(shared, union)) {
      int later = scan.position(Math.max(rank, otherRank));
      scan.matches().offer(later, Math.min(rank, otherRank), shared, union);
    }
    return (double) shared / union;
  }

  private void mark(int[] grams, int value) {
    for (int gram : grams) {
      marks[gram] = (byte) value;
    }
  }

  private int countMarked(int[] grams) {
    int count = 0;
    for (int gram : grams) {
      count += marks[gram];
    }
    return count;
  }
}
