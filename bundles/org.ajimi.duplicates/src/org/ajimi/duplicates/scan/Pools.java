package org.ajimi.duplicates.scan;

import java.util.Arrays;

/**
 * A few hundred pools of recipes, as a bit matrix small enough for a core's cache: a column for
 * each pool, and a row for each of the {@link GramRows}. A word is 64 columns. For one thread.
 */
final class Pools {
  static final int WORDS = 4;
  static final int COLUMNS = WORDS * Long.SIZE;

  private final SearchState scan;
  private final RowLists pooled;
  private final SizeOrder bySize;
  private final int[] starts;
  private final long[] lacks;
  private final int[] smallest;
  private final MissCounter counter = new MissCounter();
  private final PairVerifier verifier;

  /**
   * @param starts by pool, its first place, and then the end of the last
   */
  Pools(SearchState scan, int rows, RowLists pooled, int[] starts) {
    this.scan = scan;
    this.pooled = pooled;
    this.starts = starts;
    bySize = pooled.bySize();
    verifier = new PairVerifier(scan);
    lacks = new long[(rows + 1) * WORDS];
    Arrays.fill(lacks, 0, rows * WORDS, -1);
    smallest = new int[BitmapBlock.wordsFor(starts.length - 1)];
    for (int column = starts.length - 2; column >= 0; column--) {
      smallest[column / Long.SIZE] = bySize.size(starts[column]);
      for (int place = starts[column]; place < starts[column + 1]; place++) {
        mark(place, column / Long.SIZE, ~(1L << column));
      }
    }
  }

  private void mark(int place, int word, long others) {
    char[] rows = pooled.array(place);
    int end = pooled.start(place) + pooled.length(place);
    for (int at = pooled.start(place); at < end; at++) {
      lacks[rows[at] * WORDS + word] &= others;
    }
  }

  /** Offers every match of a recipe in these pools; if it is pooled too, those after it. */
  void probe(RowLists probes, int place) {
    int size = probes.bySize().size(place);
    int from = probes.start(place);
    int sharable = probes.length(place);
    int lowest = probes == pooled ? place + 1 : 0;
    for (int word = 0; word < smallest.length; word++) {
      int allowed = sharable - scan.threshold().overlap(size, smallest[word]);
      if (allowed < 0) {
        return;
      }
      if (lowest < starts[Math.min(starts.length - 1, (word + 1) * Long.SIZE)]) {
        long passed =
            counter.within(allowed, probes.array(place), from, from + sharable, lacks, word);
        for (; passed != 0; passed &= passed - 1) {
          sift(probes, place, word * Long.SIZE + Long.numberOfTrailingZeros(passed), lowest);
        }
      }
    }
  }

  /** A column beyond the last pool lacks every row, and so never passes. */
  private void sift(RowLists probes, int place, int column, int lowest) {
    int size = probes.bySize().size(place);
    int rank = probes.bySize().rank(place);
    for (int other = Math.max(lowest, starts[column]); other < starts[column + 1]; other++) {
      int otherSize = bySize.size(other);
      int mostUnshared = size + otherSize - 2 * scan.threshold().overlap(size, otherSize);
      if (probes.signatures().distance(place, pooled.signatures(), other) <= mostUnshared
          && scan.isQuery(Math.max(rank, bySize.rank(other)))) {
        verifier.verify(rank, bySize.rank(other));
      }
    }
  }
}
