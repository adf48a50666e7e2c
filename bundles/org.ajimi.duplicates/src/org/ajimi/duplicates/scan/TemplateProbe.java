package org.ajimi.duplicates.scan;

/** One thread's queries against a {@link TemplateIndex}. */
final class TemplateProbe {
  /** A query may look at one earlier recipe in this many. Beyond that, bitmaps are quicker. */
  private static final int SHARE = 16;

  private static final int LEAST_BUDGET = 1000;

  /** A verification takes about as long as comparing this many signatures. */
  private static final int VERIFICATION = 16;

  private final SearchState scan;
  private final TemplateIndex index;
  private final SizeOrder bySize;
  private final int[] places;
  private final PairVerifier verifier;
  private int budget;

  TemplateProbe(SearchState scan, TemplateIndex index) {
    this.scan = scan;
    this.index = index;
    bySize = index.bySize();
    places = index.places();
    verifier = new PairVerifier(scan);
  }

  /** Whether the best match of the recipe at this place is now known. */
  boolean settles(int place) {
    int rank = bySize.rank(place);
    int[] grams = scan.grams(rank);
    budget = LEAST_BUDGET + rank / SHARE;
    for (int i = 0; budget >= 0; i++) {
      JaccardThreshold toBeat =
          scan.threshold().atLeast(scan.matches().similarity(scan.position(rank)));
      // A recipe that no earlier list had can share only the grams that are left.
      int sharable = grams.length - i;
      if (sharable < toBeat.smallest(grams.length)) {
        return true;
      }
      int end = index.starts()[grams[i] + 1];
      int at = firstOfSize(index.starts()[grams[i]], end, toBeat.smallest(grams.length));
      end = firstOfSize(at, end, toBeat.tooLarge(grams.length, sharable));
      while (at < end && budget >= 0) {
        int next = firstOfSize(at, end, bySize.size(places[at]) + 1);
        probeOneSize(place, sharable, at, next);
        at = next;
      }
    }
    return false;
  }

  private int firstOfSize(int from, int to, int size) {
    return SortedArrays.firstAtLeast(places, from, to, bySize.firstOfSize(size));
  }

  /** These go from the earliest, so the overlap that one needs, all those after it need too. */
  private void probeOneSize(int place, int sharable, int from, int to) {
    int rank = bySize.rank(place);
    int size = bySize.size(place);
    int otherSize = bySize.size(places[from]);
    SetSignatures signatures = index.signatures();
    long mostUnshared = size + otherSize;
    for (int at = from; at < to && bySize.rank(places[at]) < rank && budget-- >= 0; at++) {
      int distance = signatures.distance(place, signatures, places[at]);
      if (distance <= mostUnshared) {
        int other = bySize.rank(places[at]);
        long needed = scan.overlapToLead(rank, otherSize, other);
        if (needed > Math.min(sharable, otherSize)) {
          return;
        }
        mostUnshared = size + otherSize - 2 * needed;
        if (distance <= mostUnshared) {
          budget -= VERIFICATION;
          verifier.verify(rank, other);
        }
      }
    }
  }
}
