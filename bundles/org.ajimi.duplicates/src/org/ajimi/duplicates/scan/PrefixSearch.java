package org.ajimi.duplicates.scan;

import org.ajimi.core.Progress;

/**
 * Finds every pair that meets the threshold, from rare grams alone. If a set of n grams shares at
 * least s with another, the k rarest that they share are among its n - s + k rarest. So only those
 * prefixes are compared, and a pair with fewer than k hits is never looked at. Each recipe probes
 * for the smaller ones, whichever came first.
 */
final class PrefixSearch {
  /** The k above. More hits take longer prefixes, and leave fewer false pairs. */
  static final int HITS = 10;

  /** The most recipes that a {@link PrefixIndex} can number. */
  static final int BLOCK = PrefixIndex.END;

  private static final int SAMPLE = 1000;

  private final Scan scan;
  private final SizeOrder bySize;
  private final Signatures signatures;

  PrefixSearch(Scan scan) {
    this.scan = scan;
    bySize = new SizeOrder(scan, 0, scan.recipes());
    signatures = new Signatures(scan.recipes());
  }

  /** An estimate of the work, in postings: for each indexed gram, the recipes that have it. */
  static double work(Scan scan) {
    int step = scan.recipes() / SAMPLE + 1;
    double postings = 0;
    for (int rank = 0; rank < scan.recipes(); rank += step) {
      int[] grams = scan.grams(rank);
      for (int i = PrefixIndex.prefix(grams.length, scan.threshold()) - 1; i >= 0; i--) {
        postings += scan.sets().frequency(grams[i]);
      }
    }
    return postings * step;
  }

  void run(String stage, Progress progress, int blockSize) {
    int count = bySize.count();
    long total = 0;
    for (int from = 0; from < count; from += blockSize) {
      total += units(from, Math.min(count, from + blockSize));
    }
    progress.begin(stage, total);
    Workers.loop(0, count, progress, () -> this::sign);
    for (int first = 0; first < count; first += blockSize) {
      int from = first;
      int to = Math.min(count, from + blockSize);
      var index = new PrefixIndex(scan, bySize, from, to);
      Workers.loop(
          from,
          lastProbe(to),
          progress,
          () -> new PrefixProbe(scan, bySize, signatures, index)::probe);
    }
  }

  /** A probe counts for as many units as it has grams. */
  private long units(int from, int to) {
    long grams = 0;
    for (int place = lastProbe(to) - 1; place >= from; place--) {
      grams += bySize.size(place);
    }
    return grams;
  }

  /** The first place too large to match anything before {@code to}. */
  private int lastProbe(int to) {
    int largest = bySize.size(to - 1);
    return bySize.firstOfSize(scan.threshold().tooLarge(largest, largest));
  }

  private int sign(int place) {
    signatures.set(place, scan.grams(bySize.rank(place)));
    return 0;
  }
}
