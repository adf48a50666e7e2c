package org.ajimi.duplicates.scan;

import java.util.Arrays;
import java.util.List;
import org.ajimi.core.Progress;

/**
 * Bounds a query's overlap with every earlier recipe by adding up bitmaps, and verifies only those
 * that could beat its best match so far. Its cost hardly depends on the threshold or on how common
 * the grams are. It goes block by block, so that one block's bitmaps stay in the cache.
 */
final class BitmapSearch {
  static final int BLOCK = 16_384;

  /** Grams share a row until one recipe in this many has it. */
  private static final int SPARSITY = 48;

  /** Rows take more where texts are long, so that there are about this many. */
  private static final int ROWS = 16_000;

  /** The ranks of some queries, and of the recipes that may be their originals. */
  private record Round(int[] queries, int[] originals) {
    /** How many of the originals come before the last query. */
    int end() {
      return queries.length == 0
          ? 0
          : SortedArrays.countBelow(originals, queries[queries.length - 1]);
    }

    /** The index of the first query that comes after the original at this index. */
    int firstQuery(int original) {
      return SortedArrays.countBelow(queries, originals[original] + 1);
    }
  }

  private final SearchState scan;
  private final List<Round> rounds;

  /** Fresh queries meet every recipe, and the others only the fresh ones. */
  BitmapSearch(SearchState scan) {
    this.scan = scan;
    rounds =
        List.of(
            new Round(scan.ranks(r -> scan.isQuery(r) && scan.isFresh(r)), scan.ranks(r -> true)),
            new Round(
                scan.ranks(r -> scan.isQuery(r) && !scan.isFresh(r)), scan.ranks(scan::isFresh)));
  }

  /** The grams of each query, times the blocks that it meets. */
  private long total(int blockSize) {
    long total = 0;
    for (Round round : rounds) {
      int earlier = 0;
      for (int query : round.queries) {
        while (earlier < round.originals.length && round.originals[earlier] < query) {
          earlier++;
        }
        total += (long) scan.grams(query).length * ((earlier + blockSize - 1) / blockSize);
      }
    }
    return total;
  }

  void run(String stage, Progress progress, int blockSize) {
    progress.begin(stage, total(blockSize));
    var rows =
        new GramRows(
            scan.sets(), Math.max(scan.sets().size() / SPARSITY, scan.sets().uses() / ROWS));
    for (Round round : rounds) {
      for (int from = 0; from < round.end(); from += blockSize) {
        int to = Math.min(round.end(), from + blockSize);
        int[] ranks = Arrays.copyOfRange(round.originals, from, to);
        var block = new BitmapBlock(scan, rows, ranks);
        ParallelLoop.loop(
            round.firstQuery(from),
            round.queries.length,
            progress,
            () -> {
              var probe = new BitmapProbe(scan, rows, block);
              return index -> probe.probe(round.queries[index]);
            });
      }
    }
  }
}
