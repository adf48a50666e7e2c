package org.ajimi.duplicates;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Posted;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.Posting;
import org.ajimi.duplicates.scan.EarlierMatches;
import org.ajimi.duplicates.scan.GramSets;
import org.ajimi.duplicates.scan.Matches;

/** Pairs each recipe with its most similar earlier one, and keeps the result for later. */
public final class ScanCorpus {
  /** A scan, with the postings that it read anyway. */
  public record Result(Scan scan, List<Posting> postings) {}

  private ScanCorpus() {}

  public static Result run(Corpus corpus, ScanRequest request, Progress progress) {
    CorpusVersion version = corpus.version();
    List<Posting> postings = new ArrayList<>(version.size());
    GramSets sets;
    progress.begin(say("Reading recipes", "レシピを読み込み中"), version.size());
    try (var builder = new GramSets.Builder()) {
      corpus.forEachPosting(
          version.size(),
          progress,
          (posting, steps) -> {
            postings.add(posting);
            builder.add(String.join("", steps));
          });
      sets = builder.build(progress);
    }
    int[] order = earliestFirst(postings);
    Matches matches =
        EarlierMatches.find(
            sets, order, queries(postings, request), request.minSimilarity(), progress);
    var scan = new Scan(request, version.name(), ranked(matches, order, postings));
    SavedScan.write(corpus, scan);
    return new Result(scan, postings);
  }

  private static BitSet queries(List<Posting> postings, ScanRequest request) {
    if (request.bursts().isPresent()) {
      return Bursts.among(postings, request.bursts().get()).recipes();
    }
    var all = new BitSet();
    all.set(0, postings.size());
    return all;
  }

  /** By posting time, undated recipes last, and then by the code points of the id. */
  private static int[] earliestFirst(List<Posting> postings) {
    long[] times = new long[postings.size()];
    Integer[] numbers = new Integer[times.length];
    for (int i = 0; i < times.length; i++) {
      Optional<Posted> posted = postings.get(i).posted();
      times[i] = posted.isPresent() ? posted.get().millis() : Long.MAX_VALUE;
      numbers[i] = i;
    }
    Arrays.sort(
        numbers,
        (a, b) ->
            times[a] != times[b]
                ? Long.compare(times[a], times[b])
                : byCodePoints(postings.get(a).id(), postings.get(b).id()));
    int[] order = new int[times.length];
    Arrays.setAll(order, i -> numbers[i]);
    return order;
  }

  private static int byCodePoints(String a, String b) {
    for (int i = 0; i < Math.min(a.length(), b.length()); i++) {
      if (a.charAt(i) != b.charAt(i)) {
        return Integer.compare(a.codePointAt(i), b.codePointAt(i));
      }
    }
    return a.length() - b.length();
  }

  private static List<Candidate> ranked(Matches matches, int[] order, List<Posting> postings) {
    List<Candidate> candidates = new ArrayList<>();
    for (int recipe : order) {
      if (matches.hasOriginal(recipe)) {
        int original = matches.original(recipe);
        boolean known =
            Posted.inCertainOrder(postings.get(original).posted(), postings.get(recipe).posted());
        candidates.add(new Candidate(recipe, original, matches.similarity(recipe), known));
      }
    }
    candidates.sort(Comparator.comparingDouble(Candidate::similarity).reversed());
    return candidates;
  }
}
