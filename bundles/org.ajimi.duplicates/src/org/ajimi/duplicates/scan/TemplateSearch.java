package org.ajimi.duplicates.scan;

import java.util.Arrays;
import java.util.BitSet;
import org.ajimi.core.Progress;

/**
 * Settles recipes that are written from a template. All pairs of a template meet the threshold, so
 * the other searches would weigh them all. Here a recipe first meets any one of its kind, and only
 * a recipe with one of its few rarest grams can then do better.
 */
final class TemplateSearch {
  /** A recipe with an earlier one as similar as this counts as written from a template. */
  static final double ALIKE = 0.5;

  private static final int SAMPLE = 1000;

  /** The search pays where the average recipe has about this many of its kind. */
  private static final int FEWEST_ALIKE = 8;

  /** How many of a recipe's grams are tried in order to meet one of its kind. */
  private static final int TRIES = 8;

  private final SearchState scan;

  TemplateSearch(SearchState scan) {
    this.scan = scan;
  }

  /** Judges by a sample of the fresh queries, in which only large families show. */
  boolean isWorthwhile(Progress progress) {
    int[] fresh = scan.ranks(rank -> scan.isFresh(rank) && scan.isQuery(rank));
    int step = fresh.length / SAMPLE;
    if (step < FEWEST_ALIKE) {
      return false;
    }
    int[] sample = new int[SAMPLE];
    for (int i = 0; i < SAMPLE; i++) {
      sample[i] = fresh[i * step];
    }
    return withOneAlike(sample, progress).cardinality() * step >= FEWEST_ALIKE * SAMPLE;
  }

  /** Gives the search that is left for the other recipes. */
  SearchState run(String stage, Progress progress) {
    progress.begin(stage, scan.recipes());
    int[] all = scan.ranks(rank -> true);
    BitSet templated = withOneAlike(all, progress);
    var index = TemplateIndex.of(scan, new SizeOrder(scan, all));
    boolean[] settled = new boolean[all.length];
    ParallelLoop.loop(
        0,
        all.length,
        progress,
        () -> {
          var probe = new TemplateProbe(scan, index);
          return place -> {
            int rank = index.bySize().rank(place);
            settled[rank] = templated.get(rank) && probe.settles(place);
            return 1;
          };
        });
    var rest = new BitSet();
    for (int rank : scan.ranks(rank -> scan.isQuery(rank) && !settled[rank])) {
      rest.set(scan.position(rank));
    }
    return scan.restrictedTo(rest);
  }

  /** The queries among these rising ranks that were offered a similar one of them. */
  private BitSet withOneAlike(int[] ranks, Progress progress) {
    var found = new BitSet();
    var verifier = new PairVerifier(scan);
    int[] latest = new int[scan.sets().distinctGrams()];
    Arrays.fill(latest, BestMatches.NONE);
    for (int at = 0; at < ranks.length; at++) {
      int rank = ranks[at];
      found.set(rank, scan.isQuery(rank) && meetsOneAlike(rank, latest, verifier));
      for (int gram : scan.grams(rank)) {
        latest[gram] = rank;
      }
      if (at % SAMPLE == 0) {
        progress.advance(0);
      }
    }
    return found;
  }

  /** Tries the latest recipe with a gram, from the middle of the set to its rare end. */
  private boolean meetsOneAlike(int rank, int[] latest, PairVerifier verifier) {
    int[] grams = scan.grams(rank);
    for (int i = TRIES; i > 0 && grams.length > 0; i--) {
      int other = latest[grams[grams.length * i / (2 * TRIES)]];
      if (other != BestMatches.NONE && verifier.verify(rank, other) >= ALIKE) {
        return true;
      }
    }
    return false;
  }
}
