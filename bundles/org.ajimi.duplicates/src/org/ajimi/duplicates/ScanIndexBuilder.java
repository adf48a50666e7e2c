package org.ajimi.duplicates;

import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.Progress;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.duplicates.scan.GramSets;

/** Makes the {@link ScanIndex} of the steps as written, from recipes as they are read. */
final class ScanIndexBuilder implements AutoCloseable {
  private final List<int[]> rows = new ArrayList<>();
  private final GramSets.Builder sets = new GramSets.Builder(ComparedText.WRITTEN.text());

  void add(RecipePosting posting, List<String> steps) {
    rows.add(RecipePostings.packed(posting));
    sets.add(steps);
  }

  ScanIndex build(CorpusVersion version, Progress progress) {
    var postings = new RecipePostings(rows);
    int[] order = postings.earliestFirst(new int[0]);
    return new ScanIndex(ComparedText.WRITTEN, version, postings, order, sets.build(progress));
  }

  @Override
  public void close() {
    sets.close();
  }
}
