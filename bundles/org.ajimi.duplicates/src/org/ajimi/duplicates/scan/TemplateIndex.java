package org.ajimi.duplicates.scan;

/**
 * For each gram, the places of the recipes that have it among their rarest. Two recipes that are
 * {@link TemplateSearch#ALIKE} are both listed under the rarest gram that they share.
 *
 * @param starts by gram, where its rising list starts; the next gram's start ends it
 */
record TemplateIndex(SizeOrder bySize, SetSignatures signatures, int[] starts, int[] places) {
  static TemplateIndex of(SearchState scan, SizeOrder bySize) {
    JaccardThreshold threshold = scan.threshold().atLeast(TemplateSearch.ALIKE);
    var signatures = new SetSignatures(bySize.count());
    int[] starts = new int[scan.sets().distinctGrams() + 1];
    for (int place = 0; place < bySize.count(); place++) {
      int[] grams = scan.grams(bySize.rank(place));
      signatures.set(place, grams);
      for (int i = grams.length - threshold.smallest(grams.length); i >= 0; i--) {
        starts[grams[i]]++;
      }
    }
    CountingSort.accumulate(starts);
    int[] places = new int[starts[starts.length - 1]];
    for (int place = bySize.count() - 1; place >= 0; place--) {
      int[] grams = scan.grams(bySize.rank(place));
      for (int i = grams.length - threshold.smallest(grams.length); i >= 0; i--) {
        places[--starts[grams[i]]] = place;
      }
    }
    return new TemplateIndex(bySize, signatures, starts, places);
  }
}
