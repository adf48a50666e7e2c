package org.ajimi.duplicates.scan;

import org.ajimi.core.Progress;

/**
 * Bounds a query's overlap with every earlier recipe by adding up bitmaps, and verifies only those
 * that could beat its best match so far. Its cost hardly depends on the threshold or on how common
 * the grams are. It goes block by block, so that one block's bitmaps stay in the cache.
 */
final class BitmapSearch {
  static final int BLOCK = 16_384;

  private BitmapSearch() {}

  /** An estimate of the work, in bits: each gram of each query, against all earlier recipes. */
  static double work(Scan scan) {
    double bits = 0;
    for (int rank = 0; rank < scan.recipes(); rank++) {
      bits += (double) rank * units(scan, rank);
    }
    return bits;
  }

  static void run(Scan scan, String stage, Progress progress, int blockSize) {
    long total = 0;
    int end = 0;
    for (int rank = 0; rank < scan.recipes(); rank++) {
      total += (long) units(scan, rank) * (rank / blockSize + 1);
      end = scan.isQuery(rank) ? rank + 1 : end;
    }
    progress.begin(stage, total);
    var rows = new GramRows(scan.sets());
    for (int from = 0; from < end; from += blockSize) {
      var block = new Block(scan, rows, from, Math.min(end, from + blockSize));
      Workers.loop(from, end, progress, () -> new BitmapProbe(scan, rows, block)::probe);
    }
  }

  /** The progress that a recipe makes with each block. */
  static int units(Scan scan, int rank) {
    return scan.isQuery(rank) ? scan.grams(rank).length : 0;
  }
}
