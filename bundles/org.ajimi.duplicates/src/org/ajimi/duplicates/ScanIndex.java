package org.ajimi.duplicates;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.duplicates.scan.GramSets;

/**
 * A corpus as a scan needs it: each recipe's 3-grams, and their order in time. Making it is half
 * the work of a scan and does not depend on the threshold, so it is kept in the cache.
 *
 * @param order the recipes' numbers, earliest first
 */
record ScanIndex(String version, Postings postings, int[] order, GramSets sets) {
  static ScanIndex of(Corpus corpus, Progress progress) {
    return cached(corpus).orElseGet(() -> build(corpus, corpus.version(), progress));
  }

  private static Optional<ScanIndex> cached(Corpus corpus) {
    // The database opens while the larger file loads.
    var grams = CompletableFuture.supplyAsync(file(corpus)::read, task -> new Thread(task).start());
    String version = corpus.version().name();
    Optional<List<int[]>> postings = Postings.file(corpus).read(version);
    return grams
        .join()
        .filter(content -> content.version().equals(version) && postings.isPresent())
        .map(CacheFile.Content::arrays)
        .map(
            arrays ->
                new ScanIndex(
                    version,
                    new Postings(postings.get()),
                    arrays.get(0),
                    GramSets.fromArrays(arrays.subList(1, arrays.size()))));
  }

  private static ScanIndex build(Corpus corpus, CorpusVersion version, Progress progress) {
    try (var builder = new GramSets.Builder()) {
      Postings postings =
          Postings.read(corpus, version, progress, steps -> builder.add(String.join("", steps)));
      var index =
          new ScanIndex(
              version.name(), postings, postings.earliestFirst(), builder.build(progress));
      List<int[]> arrays = new ArrayList<>(List.of(index.order));
      arrays.addAll(index.sets.toArrays());
      file(corpus).write(version.name(), arrays);
      return index;
    }
  }

  private static CacheFile file(Corpus corpus) {
    return new CacheFile(corpus.project().cache("grams-v1.bin"));
  }
}
