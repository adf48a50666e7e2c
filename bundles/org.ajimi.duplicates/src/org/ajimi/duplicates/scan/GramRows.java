package org.ajimi.duplicates.scan;

/**
 * Maps grams to some thousands of rows. A common gram has a row to itself, and rare ones share. A
 * recipe that has a gram has its row, so counting rows may overstate an overlap but never
 * understates it. Grams that only one recipe has are left out.
 */
final class GramRows {
  /** At most twice this many rows are used, so that a row's number fits a char. */
  private static final int ROW_BUDGET = 32_000;

  private final int firstShared;
  private final char[] rows;
  private final int count;

  /** Grams share a row until it has {@code least} uses. */
  GramRows(GramSets sets, long least) {
    firstShared = sets.firstShared();
    rows = new char[sets.distinctGrams()];
    long capacity = Math.max(least, sets.uses() / ROW_BUDGET + 1);
    int used = 0;
    long room = 0;
    for (int gram = firstShared; gram < rows.length; gram++) {
      if (room < sets.frequency(gram)) {
        used++;
        room = capacity;
      }
      room -= sets.frequency(gram);
      rows[gram] = (char) (used - 1);
    }
    count = used;
  }

  int count() {
    return count;
  }

  /** The index of the first of a recipe's grams that has a row. All later ones have one too. */
  int firstWithRow(int[] grams) {
    return SortedArrays.countBelow(grams, firstShared);
  }

  int of(int gram) {
    return rows[gram];
  }
}
