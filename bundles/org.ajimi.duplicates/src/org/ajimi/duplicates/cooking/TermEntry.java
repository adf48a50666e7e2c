package org.ajimi.duplicates.cooking;

/**
 * One term of a recipe, packed in an int so that millions of recipes fit in memory. From the top:
 * the term's hash, where the recipe has it, and the grams of the ingredients that it describes. A
 * recipe's profile is a sorted array of these, with each hash once.
 */
final class TermEntry {
  static final int TERMS = 1 << 21;

  static final int INGREDIENT = 1;
  static final int TITLE = 2;
  static final int STEP = 4;

  private static final int AMOUNT_BITS = 8;
  private static final int PLACE_BITS = 3;
  static final int MOST_AMOUNT = (1 << AMOUNT_BITS) - 1;
  private static final double LEAST_GRAMS = 0.1;

  /** Amounts are a twentieth apart, from 0.1 g to 30 kg. */
  static final int AMOUNTS_PER_DOUBLING = 14;

  private TermEntry() {}

  static int hash(String term) {
    return (int) (term.chars().asLongStream().reduce(1, TermEntry::mix) >>> 43);
  }

  private static long mix(long hash, long character) {
    return (Long.rotateLeft(hash, 29) ^ character) * 0x9E3779B97F4A7C15L;
  }

  /** With 0 grams, the amount is unknown. */
  static int of(int term, int places, double grams) {
    int amount = 0;
    if (grams > 0) {
      double steps = AMOUNTS_PER_DOUBLING * Math.log(grams / LEAST_GRAMS) / Math.log(2);
      amount = (int) Math.max(1, Math.min(MOST_AMOUNT, Math.round(steps)));
    }
    return (term << PLACE_BITS | places) << AMOUNT_BITS | amount;
  }

  static int term(int entry) {
    return entry >>> PLACE_BITS + AMOUNT_BITS;
  }

  static int places(int entry) {
    return entry >>> AMOUNT_BITS & (1 << PLACE_BITS) - 1;
  }

  /** On a logarithmic scale, and 0 if unknown. */
  static int amount(int entry) {
    return entry & MOST_AMOUNT;
  }
}
