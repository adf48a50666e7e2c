package org.ajimi.duplicates;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.duplicates.features.CandidateSource;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.duplicates.scan.BestMatches;
import org.ajimi.duplicates.scan.EarlierMatches;
import org.ajimi.duplicates.scan.PreviousMatches;

/** Pairs each recipe with its most similar earlier one, and keeps the result for later. */
public final class ScanCorpus {
  /**
   * A scan, with the postings that it read anyway.
   *
   * @param notes what the sources want the user to know, such as photos that could not be read
   */
  public record Result(ScanResult scan, List<RecipePosting> postings, List<String> notes) {}

  private final ScanIndex index;
  private final Map<Integer, List<CandidatePair>> byRecipe = new HashMap<>();

  private ScanCorpus(ScanIndex index) {
    this.index = index;
  }

  /** Ajimi's own sources of candidates, and those that other bundles contribute. */
  public static List<CandidateSource> sources(Services services) {
    List<CandidateSource> all = new ArrayList<>(TextSource.ALL);
    all.add(1, new CookingSource());
    all.addAll(services.all(CandidateSource.class));
    return all;
  }

  /** For a request that names none but Ajimi's own sources. */
  public static Result run(Corpus corpus, ScanRequest request, Progress progress) {
    return run(corpus, request, Services.NONE, progress);
  }

  public static Result run(Corpus corpus, ScanRequest asked, Services services, Progress progress) {
    ScanRequest request = asked.limitedTo(asked.limit().map(limit -> limit.asListedIn(corpus)));
    List<CandidateSource> others = new ArrayList<>();
    for (String name : request.sources()) {
      if (!name.equals(ScanRequest.TEXT)) {
        others.add(named(name, sources(services)));
      }
    }
    ScanIndex index = new ScanIndexCache(corpus, ComparedText.WRITTEN).load(progress);
    String label = SavedScan.label(corpus, index.version().name(), request);
    List<String> notes = Collections.synchronizedList(new ArrayList<>());
    CandidateSource.Search search = search(corpus, index, request, notes::add);
    var found = new ScanCorpus(index);
    if (request.sources().contains(ScanRequest.TEXT)) {
      found.add(index.search(search, progress));
    }
    IntPredicate allowed =
        request.limit().isEmpty() ? any -> true : search.possibleOriginals()::get;
    for (CandidateSource source : others) {
      source.find(search, progress).stream()
          .filter(pair -> allowed.test(pair.original()))
          .forEach(pair -> found.add(pair, source.name()));
    }
    var scan = new ScanResult(request, index.version().name(), found.ranked());
    SavedScan.write(corpus, label, scan);
    return new Result(scan, index.postings(), notes);
  }

  /** The pairs of the text source, with no cache. */
  static List<CandidatePair> byText(ScanIndex index, ScanRequest request, Progress progress) {
    var found = new ScanCorpus(index);
    BitSet queries = queries(index.postings(), request);
    found.add(
        EarlierMatches.find(
            index.sets(),
            index.order(),
            queries,
            request.minSimilarity(),
            PreviousMatches.NOTHING,
            progress));
    return found.ranked();
  }

  /**
   * Gets the corpus ready for scans after an import that brought most of it. A smaller import
   * leaves that to the next scan, so that its own time stays in proportion to its rows. So does one
   * whose index would crowd the heap, since an import needs little memory at any size.
   */
  public static void prepareAfter(ImportResult imported, Corpus corpus, Progress progress) {
    int size = corpus.version().size();
    if (2L * (imported.added() + imported.updated()) > size
        && ScanIndex.bytesFor(corpus, size) < Runtime.getRuntime().maxMemory() / 2) {
      new ScanIndexCache(corpus, ComparedText.WRITTEN).load(progress);
    }
  }

  private static CandidateSource named(String name, List<CandidateSource> sources) {
    List<String> names = sources.stream().map(CandidateSource::name).toList();
    if (!names.contains(name)) {
      throw Problem.of(
          "There is no source \"%s\". This installation has %s.",
          "探し方「%s」はありません。使えるのは %s です。", name, String.join(", ", names));
    }
    return sources.get(names.indexOf(name));
  }

  private static CandidateSource.Search search(
      Corpus corpus, ScanIndex index, ScanRequest request, Consumer<String> notes) {
    BitSet queries = queries(index.postings(), request);
    int[] order = index.order();
    int originals = order.length;
    if (request.limit().isPresent()) {
      SourceLimit.Sides sides = request.limit().get().in(corpus, order);
      queries.and(sides.queries());
      order = sides.order();
      originals = sides.originals().cardinality();
    }
    return new CandidateSource.Search(
        corpus, order, originals, queries, request.minSimilarity(), notes);
  }

  private static BitSet queries(List<RecipePosting> postings, ScanRequest request) {
    if (request.bursts().isPresent()) {
      return Bursts.among(postings, request.bursts().get()).recipes();
    }
    var all = new BitSet();
    all.set(0, postings.size());
    return all;
  }

  private void add(BestMatches matches) {
    for (int recipe = 0; recipe < matches.size(); recipe++) {
      if (matches.hasOriginal(recipe)) {
        var pair = new RecipePair(recipe, matches.original(recipe));
        byRecipe.put(
            recipe, List.of(candidate(pair, matches.similarity(recipe), ScanRequest.TEXT_ONLY)));
      }
    }
  }

  /** A pair that several sources find is one candidate. */
  private void add(RecipePair pair, String source) {
    List<CandidatePair> kept = new ArrayList<>();
    Set<String> sources = new LinkedHashSet<>();
    for (CandidatePair known : byRecipe.getOrDefault(pair.recipe(), List.of())) {
      if (known.original() == pair.original()) {
        sources.addAll(known.sources());
      } else {
        kept.add(known);
      }
    }
    sources.add(source);
    double similarity = index.sets().similarity(pair.recipe(), pair.original());
    kept.add(candidate(pair, similarity, List.copyOf(sources)));
    byRecipe.put(pair.recipe(), kept);
  }

  private CandidatePair candidate(RecipePair pair, double similarity, List<String> sources) {
    RecipePostings postings = index.postings();
    boolean known =
        PostingTime.inCertainOrder(
            postings.posted(pair.original()), postings.posted(pair.recipe()));
    return new CandidatePair(pair.recipe(), pair.original(), similarity, known, sources);
  }

  /** A scan of one imported source against another may find a match that was posted later. */
  private CandidatePair inOrder(CandidatePair pair) {
    RecipePostings postings = index.postings();
    return PostingTime.inCertainOrder(
            postings.posted(pair.recipe()), postings.posted(pair.original()))
        ? new CandidatePair(pair.original(), pair.recipe(), pair.similarity(), true, pair.sources())
        : pair;
  }

  private List<CandidatePair> ranked() {
    List<CandidatePair> candidates = new ArrayList<>();
    for (int recipe : index.order()) {
      byRecipe.getOrDefault(recipe, List.of()).forEach(pair -> candidates.add(inOrder(pair)));
    }
    candidates.sort(Comparator.comparingDouble(CandidatePair::similarity).reversed());
    return candidates;
  }
}
