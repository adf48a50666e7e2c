package org.ajimi.duplicates;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.duplicates.features.CandidateSource;
import org.ajimi.duplicates.scan.BestMatches;
import org.ajimi.duplicates.scan.EarlierMatches;
import org.ajimi.duplicates.scan.GramSets;
import org.ajimi.duplicates.scan.PreviousMatches;
import org.ajimi.project.CacheFile;

/**
 * A corpus as a scan needs it: each recipe's 3-grams, and their order in time.
 *
 * @param order the recipes' numbers, earliest first
 */
record ScanIndex(
    ComparedText comparedText,
    CorpusVersion version,
    RecipePostings postings,
    int[] order,
    GramSets sets) {
  private static final int SAMPLE = 100;
  private static final int BYTES_BESIDE_TEXT = 100;

  /** About the memory that the index takes, by a sample: a number for each character. */
  static long bytesFor(Corpus corpus, int size) {
    int[] sample = new Random(size).ints(Math.min(size, SAMPLE), 0, size).toArray();
    long characters =
        corpus.get(sample).stream()
                .flatMap(recipe -> recipe.steps().stream())
                .mapToLong(String::length)
                .sum()
            + corpus.postings(sample).stream()
                .mapToLong(posting -> posting.id().length() + posting.author().length())
                .sum();
    return bytesForOne(characters / sample.length) * size;
  }

  static long bytesForOne(long characters) {
    return BYTES_BESIDE_TEXT + Integer.BYTES * characters;
  }

  BestMatches search(CandidateSource.Search search, Progress progress) {
    if (search.originals() == search.order().length) {
      return search(search.corpus(), search.queries(), search.minSimilarity(), progress);
    }
    // An import may have added recipes since the search was set.
    int[] all =
        IntStream.concat(
                IntStream.of(search.order()), IntStream.range(search.order().length, order.length))
            .toArray();
    return EarlierMatches.among(
        sets, all, search.queries(), search.possibleOriginals(), search.minSimilarity(), progress);
  }

  /** Where recipes were added since the last search, only pairs with one of them are compared. */
  private BestMatches search(
      Corpus corpus, BitSet queries, double minSimilarity, Progress progress) {
    var file = new CacheFile(corpus.project().cache(comparedText.name() + "-matches-v1.bin"));
    PreviousMatches before =
        file.readIf(label -> canResume(label, corpus, minSimilarity), PreviousMatches::read)
            .map(CacheFile.Content::value)
            .orElse(PreviousMatches.NOTHING);
    BestMatches matches =
        EarlierMatches.find(sets, order, queries, minSimilarity, before, progress);
    String label =
        String.join(" ", comparedText.edition(), version.name(), String.valueOf(minSimilarity));
    file.write(label, PreviousMatches.of(matches, queries)::write);
    return matches;
  }

  /** A scan of a corpus that has not changed is made afresh, as the user asked for it again. */
  private boolean canResume(String label, Corpus corpus, double minSimilarity) {
    String[] parts = label.split(" ");
    String edition = parts[0];
    String earlierVersion = parts[1];
    double earlierThreshold = Double.parseDouble(parts[2]);
    return edition.equals(comparedText.edition())
        && earlierThreshold <= minSimilarity
        && CorpusVersion.sizeIn(earlierVersion) < version.size()
        && corpus.hasOnlyGrown(earlierVersion, version);
  }
}
