package org.ajimi.duplicates.scan;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;

/**
 * Finds every pair that meets the threshold, by group testing. Recipes of like size are pooled, and
 * a pool has every gram that any of them has. A query's rare grams are missing from nearly every
 * pool even so, and only the recipes of the other pools are looked at.
 *
 * <p>Each recipe probes for the larger ones, whichever came first, as it may then miss fewest
 * grams. Where only some recipes are fresh or are queries, only those are pooled, and the others
 * probe for those of any size.
 */
final class PooledSearch {
  /** The share of the pools that may have the last gram that a typical recipe needs counted. */
  private static final double DENSITY = 0.3;

  /** Grams share a row until one pool in this many has it. */
  private static final int SPARSITY = 8;

  /** In grams. The rows must stay sparse, and there can be only so many. */
  private static final int LARGEST_POOL = 6000;

  /** Grams beyond the misses allowed, after which few pools are left: two clauses or so. */
  private static final int MARGIN = 24;

  private static final int SAMPLE = 1000;

  /** Of a sample of random pairs. Beyond this, verifying them all takes longer than bitmaps do. */
  private static final int MOST_MATCHING = 10;

  private final SearchState scan;
  private final int poolGrams;
  private final IntPredicate isPooled;

  PooledSearch(SearchState scan) {
    this(scan, poolGrams(scan));
  }

  /** A pool takes recipes until it has {@code poolGrams}. */
  PooledSearch(SearchState scan, int poolGrams) {
    this.scan = scan;
    this.poolGrams = poolGrams;
    // A pair that counts has a query, so the queries will do if all of them are fresh.
    boolean resumed = scan.ranks(rank -> scan.isQuery(rank) && !scan.isFresh(rank)).length > 0;
    isPooled = resumed ? scan::isFresh : scan::isQuery;
  }

  private static int poolGrams(SearchState scan) {
    int step = scan.recipes() / SAMPLE + 1;
    int[] frequencies = new int[SAMPLE];
    int count = 0;
    for (int rank = 0; rank < scan.recipes(); rank += step) {
      int[] grams = scan.grams(rank);
      int last = grams.length - scan.threshold().overlap(grams.length, grams.length) + MARGIN;
      if (grams.length > 0) {
        frequencies[count++] = scan.sets().frequency(grams[Math.min(grams.length - 1, last)]);
      }
    }
    Arrays.sort(frequencies, 0, count);
    int median = Math.max(1, frequencies[count / 2]);
    return (int) Math.min(LARGEST_POOL, DENSITY * scan.sets().uses() / median + 1);
  }

  /**
   * Whether this search is the quicker one. Every matching pair is verified, so they must be few,
   * and at a low threshold a recipe may miss so many grams that most pools pass.
   */
  static boolean suits(SearchState scan) {
    if (scan.threshold().admits(1, 3)) {
      return false;
    }
    int[] queries = scan.ranks(scan::isQuery);
    var random = new SplittableRandom(1);
    int matching = 0;
    for (int i = Math.min(SAMPLE, queries.length); i > 0; i--) {
      int query = scan.position(queries[random.nextInt(queries.length)]);
      int other = scan.position(random.nextInt(scan.recipes()));
      matching += scan.threshold().admits(scan.sets().similarity(query, other)) ? 1 : 0;
    }
    return matching <= MOST_MATCHING;
  }

  void run(String stage, Progress progress) {
    progress.begin(stage, scan.recipes());
    var rows = new GramRows(scan.sets(), scan.sets().uses() / poolGrams / SPARSITY);
    var pooled = new RowLists(scan, rows, scan.ranks(isPooled), progress);
    var others = new RowLists(scan, rows, scan.ranks(isPooled.negate()), progress);
    int[] starts = poolStarts(pooled.bySize());
    try (var parallel = new OrderedParallelTasks<Integer>(progress::advance)) {
      for (int end = starts.length; end > 1; end -= Pools.COLUMNS) {
        int[] some = Arrays.copyOfRange(starts, Math.max(0, end - Pools.COLUMNS - 1), end);
        parallel.submit(() -> search(some, rows, pooled, others, progress));
      }
      parallel.finish();
    }
    progress.advance(others.bySize().count());
  }

  /** By pool, its first place, and then the end of the last. */
  private int[] poolStarts(SizeOrder bySize) {
    int[] starts = new int[bySize.count() + 1];
    int pools = 0;
    long room = 0;
    for (int place = 0; place < bySize.count(); place++) {
      if (room <= 0) {
        starts[pools++] = place;
        room = poolGrams;
      }
      room -= bySize.size(place);
    }
    starts[pools] = bySize.count();
    return Arrays.copyOf(starts, pools + 1);
  }

  /** Probes some pools with every recipe of a size to match, and gives how many they hold. */
  private int search(
      int[] starts, GramRows rows, RowLists pooled, RowLists others, Progress progress) {
    var pools = new Pools(scan, rows.count(), pooled, starts);
    int end = starts[starts.length - 1];
    int smallest = scan.threshold().smallest(pooled.bySize().size(starts[0]));
    int largest = pooled.bySize().size(end - 1);
    probe(pools, pooled, pooled.bySize().firstOfSize(smallest), end, progress);
    int endOfOthers = others.bySize().firstOfSize(scan.threshold().tooLarge(largest, largest));
    probe(pools, others, others.bySize().firstOfSize(smallest), endOfOthers, progress);
    return end - starts[0];
  }

  private static void probe(Pools pools, RowLists probes, int from, int to, Progress progress) {
    for (int place = from; place < to; place++) {
      pools.probe(probes, place);
      if (place % SAMPLE == 0) {
        progress.advance(0);
      }
    }
  }
}
