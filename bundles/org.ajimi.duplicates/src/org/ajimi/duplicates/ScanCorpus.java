package org.ajimi.duplicates;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.ajimi.core.Posted;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.Posting;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.duplicates.scan.EarlierMatches;
import org.ajimi.duplicates.scan.Matches;

/** Pairs each recipe with its most similar earlier one, and keeps the result for later. */
public final class ScanCorpus {
  /** A scan, with the postings that it read anyway. */
  public record Result(Scan scan, List<Posting> postings) {}

  private ScanCorpus() {}

  public static Result run(Corpus corpus, ScanRequest request, Progress progress) {
    ScanIndex index = ScanIndex.of(corpus, progress);
    BitSet queries = queries(index.postings(), request);
    Matches matches =
        EarlierMatches.find(
            index.sets(), index.order(), queries, request.minSimilarity(), progress);
    var scan = new Scan(request, index.version(), ranked(matches, index.order(), index.postings()));
    SavedScan.write(corpus, scan);
    return new Result(scan, index.postings());
  }

  /**
   * Gets the corpus ready for scans after an import that brought most of it. A smaller import
   * leaves that to the next scan, so that its own time stays in proportion to its rows.
   */
  public static void prepareAfter(ImportResult imported, Corpus corpus, Progress progress) {
    if (2L * (imported.added() + imported.updated()) > corpus.version().size()) {
      ScanIndex.of(corpus, progress);
    }
  }

  private static BitSet queries(List<Posting> postings, ScanRequest request) {
    if (request.bursts().isPresent()) {
      return Bursts.among(postings, request.bursts().get()).recipes();
    }
    var all = new BitSet();
    all.set(0, postings.size());
    return all;
  }

  private static List<Candidate> ranked(Matches matches, int[] order, Postings postings) {
    List<Candidate> candidates = new ArrayList<>();
    for (int recipe : order) {
      if (matches.hasOriginal(recipe)) {
        int original = matches.original(recipe);
        boolean known = Posted.inCertainOrder(postings.posted(original), postings.posted(recipe));
        candidates.add(new Candidate(recipe, original, matches.similarity(recipe), known));
      }
    }
    candidates.sort(Comparator.comparingDouble(Candidate::similarity).reversed());
    return candidates;
  }
}
