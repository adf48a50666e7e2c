package org.ajimi.duplicates.scan;

import static org.ajimi.duplicates.scan.BitCounters.GROUP;

/**
 * One thread's queries against one {@link BitmapBlock}.
 *
 * <p>A query's grams are counted from the rarest, until most columns have missed too many to match;
 * the rest are taken as shared. Counters start so that their top bit turns on just when this bound
 * reaches the overlap needed.
 */
final class BitmapProbe {
  /** Grams counted beyond the misses allowed: two clauses or so, seldom shared by chance. */
  private static final int MARGIN = 24;

  /** A similar recipe has a gram about this many times as often as any recipe does. */
  private static final float AFFINITY = 2;

  private final SearchState scan;
  private final GramRows rows;
  private final BitmapBlock block;
  private final SizeOrder columns;
  private final PairVerifier verifier;
  private final BitCounters counters;
  private final long[][] group = new long[GROUP][];

  /** By word: where its counters start, and what they read when nothing is shared. */
  private final long[] starts;

  private final long[] origins;

  /** By group of grams: the word where counting stops, as larger recipes may miss fewer. */
  private int[] ends = {};

  BitmapProbe(SearchState scan, GramRows rows, BitmapBlock block) {
    this.scan = scan;
    this.rows = rows;
    this.block = block;
    columns = block.columns();
    verifier = new PairVerifier(scan);
    counters = new BitCounters(block.words());
    starts = new long[block.words()];
    origins = new long[block.words()];
  }

  int probe(int rank) {
    int units = scan.grams(rank).length;
    if (units > 0) {
      double best = scan.matches().similarity(scan.position(rank));
      if (best < 1 || scan.matches().originalRank(scan.position(rank)) > block.first()) {
        search(rank, scan.threshold().atLeast(best));
      }
    }
    return units;
  }

  private void search(int rank, JaccardThreshold threshold) {
    int[] grams = scan.grams(rank);
    int first = rows.firstWithRow(grams);
    int sharable = grams.length - first;
    int firstColumn = columns.firstOfSize(threshold.smallest(grams.length));
    int endColumn = columns.firstOfSize(threshold.tooLarge(grams.length, sharable));
    if (firstColumn >= endColumn) {
      return;
    }
    int from = firstColumn / Long.SIZE;
    int to = BitmapBlock.wordsFor(endColumn);
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(sharable) + 1;
    int groups = plan(grams, first, threshold, from, to, 1L << bits - 1);
    counters.reset(starts, from, to, bits);
    count(grams, first, groups);
    // Good matches are of like size, and finding one early spares verifying worse ones.
    int middle = Math.max(from, Math.min(to, columns.firstOfSize(grams.length) / Long.SIZE));
    inspectAll(rank, middle, to, 1);
    inspectAll(rank, middle - 1, from - 1, -1);
  }

  private void inspectAll(int rank, int first, int end, int step) {
    long[] passed = counters.top();
    for (int word = first; word != end; word += step) {
      if (passed[word] != 0 && block.earliest(word) < rank) {
        inspect(rank, word);
      }
    }
  }

  /** Fills in the starts, origins and ends, and gives the number of groups to count. */
  private int plan(
      int[] grams, int first, JaccardThreshold threshold, int from, int to, long topBit) {
    if (ends.length < grams.length) {
      ends = new int[grams.length];
    }
    int sharable = grams.length - first;
    float hitsPerUse = GROUP * AFFINITY / scan.sets().size();
    float misses = -MARGIN;
    int groups = 0;
    for (int word = to - 1; word >= from; word--) {
      int needed = Math.min(sharable, threshold.overlap(grams.length, block.smallest(word)));
      while (misses <= sharable - needed && groups * GROUP < sharable) {
        misses += GROUP - hitsPerUse * scan.sets().frequency(grams[first + groups * GROUP]);
        ends[groups++] = word + 1;
      }
      origins[word] = topBit - needed;
      starts[word] = origins[word] + Math.max(0, sharable - groups * GROUP);
    }
    return groups;
  }

  private void count(int[] grams, int first, int groups) {
    for (int g = 0; g < groups; g++) {
      for (int i = 0; i < GROUP; i++) {
        int at = first + g * GROUP + i;
        group[i] = at < grams.length ? block.bitmap(grams[at]) : counters.zeros();
      }
      counters.add(group, ends[g]);
    }
    counters.settle();
  }

  private void inspect(int rank, int word) {
    long left = candidates(rank, word, block.smallest(word), block.earliest(word));
    for (; left != 0; left &= left - 1) {
      int column = word * Long.SIZE + Long.numberOfTrailingZeros(left);
      if (column < columns.count() && columns.rank(column) < rank) {
        int other = columns.rank(column);
        if ((candidates(rank, word, columns.size(column), other) & 1L << column) != 0) {
          verifier.verify(rank, other);
        }
      }
    }
  }

  /** The columns that, were they of this size and rank, might displace the best match so far. */
  private long candidates(int rank, int word, int otherSize, int otherRank) {
    return counters.atLeast(word, origins[word] + scan.overlapToLead(rank, otherSize, otherRank));
  }
}
