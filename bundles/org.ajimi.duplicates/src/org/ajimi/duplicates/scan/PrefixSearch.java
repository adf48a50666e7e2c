package org.ajimi.duplicates.scan;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Parallel;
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

  private static final int FEWEST_BANDS = 8;
  private static final int SAMPLE = 1000;

  /** The places to index, and the places that probe them. */
  private record Pass(int from, int to, int firstProbe, int endProbe) {}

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
      for (int i = PrefixIndex.prefix(grams.length, 0, scan.threshold()) - 1; i >= 0; i--) {
        postings += scan.sets().frequency(grams[i]);
      }
    }
    return postings * step;
  }

  void run(String stage, Progress progress, int blockSize) {
    List<Pass> passes = passes(blockSize);
    long total = 0;
    for (Pass pass : passes) {
      total += gramsBetween(pass.firstProbe(), pass.endProbe());
    }
    progress.begin(stage, total);
    Workers.loop(0, bySize.count(), progress, () -> this::sign);
    try (var parallel = new Parallel<Pass>(done -> {})) {
      passes.forEach(pass -> parallel.submit(() -> run(pass, progress)));
      parallel.finish();
    }
  }

  /**
   * The larger the probes, the more a match must share and the shorter the prefixes to index. So
   * probes go in bands of like size, each with its own indexes. The slowest band comes first.
   */
  private List<Pass> passes(int blockSize) {
    int bandSize = Math.min(blockSize, bySize.count() / FEWEST_BANDS + 1);
    List<Pass> passes = new ArrayList<>();
    for (int end = bySize.count(); end > 0; end -= bandSize) {
      int band = Math.max(0, end - bandSize);
      int lowest = bySize.firstOfSize(scan.threshold().smallest(bySize.size(band)));
      for (int from = lowest; from < end; from += blockSize) {
        passes.add(new Pass(from, Math.min(end, from + blockSize), Math.max(from, band), end));
      }
    }
    return passes;
  }

  private Pass run(Pass pass, Progress progress) {
    progress.advance(0);
    int smallestProbe = bySize.size(pass.firstProbe());
    var index = new PrefixIndex(scan, bySize, pass.from(), pass.to(), smallestProbe);
    var probe = new PrefixProbe(scan, bySize, signatures, index);
    Workers.loopHere(pass.firstProbe(), pass.endProbe(), progress, probe::probe);
    return pass;
  }

  private long gramsBetween(int from, int to) {
    long grams = 0;
    for (int place = from; place < to; place++) {
      grams += bySize.size(place);
    }
    return grams;
  }

  private int sign(int place) {
    signatures.set(place, scan.grams(bySize.rank(place)));
    return 0;
  }
}
