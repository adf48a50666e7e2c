package org.ajimi.dictionary.dishes;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.DishNameCandidate.Source;

/**
 * Proposes names from the titles that have no dish, and ranks them by titles gained, the unlikely
 * last. It caches kuromoji's analyses, so a second call after an edit is quick. Any thread may
 * call.
 */
public final class DishNameSuggester {
  /** Words are proposed from so many titles, evenly spread; gains are counted on all. */
  private static final int SAMPLE_SIZE = 20_000;

  private static final int EXAMPLES = 3;
  private static final int SLICE = 4096;

  private final Map<String, TitleEndings> analysed = new ConcurrentHashMap<>();
  private final VariantSuggester variants;

  public DishNameSuggester(VariantSuggester variants) {
    this.variants = variants;
  }

  public List<DishNameCandidate> suggest(DishCoverage coverage, int limit, Progress progress) {
    int[] unmatched = coverage.unmatched();
    Map<String, Source> proposed = propose(coverage, unmatched, progress);
    List<String> names = List.copyOf(proposed.keySet());
    Map<String, Integer> gains = new HashMap<>();
    Map<String, List<String>> examples = new HashMap<>();
    count(
        coverage,
        unmatched,
        names,
        progress,
        (name, title) -> {
          if (gains.merge(name, 1, Integer::sum) <= EXAMPLES) {
            examples
                .computeIfAbsent(name, n -> new ArrayList<>())
                .add(coverage.titles().get(title));
          }
        });
    Map<String, List<NamedCount>> dishes = variants.dishesBySound(coverage);
    Set<String> unlikely = new HashSet<>(gains.keySet());
    unlikely.removeIf(
        name -> !UnlikelyNames.includes(name, examples.getOrDefault(name, List.of())));
    return NamedCount.ranked(gains).stream()
        .sorted(Comparator.comparing(word -> unlikely.contains(word.name())))
        .limit(limit)
        .map(
            word ->
                new DishNameCandidate(
                    word.name(),
                    word.count(),
                    proposed.getOrDefault(word.name(), Source.ENDING),
                    examples.getOrDefault(word.name(), List.of()),
                    dishes.getOrDefault(variants.sound(word.name()), List.of()).stream()
                        .map(NamedCount::name)
                        .findFirst()))
        .toList();
  }

  private Map<String, Source> propose(DishCoverage coverage, int[] unmatched, Progress progress) {
    // Chosen by their numbers, so that an edit leaves most of the sample, and of the cache, valid.
    int every = Integer.highestOneBit(2 * (unmatched.length / SAMPLE_SIZE) + 1);
    int[] sample =
        IntStream.of(unmatched).filter(n -> (n * 0x9E3779B1 >>> 12) % every == 0).toArray();
    progress.begin(say("Looking for candidates", "候補を探しています"), sample.length);
    DishFinder finder = coverage.extractor().finder();
    Map<String, Source> proposed = new HashMap<>();
    Map<String, Integer> runs = new HashMap<>();
    for (int title : sample) {
      String stem = finder.stem(coverage.titles().get(title).toCharArray());
      TitleEndings endings = analysed.computeIfAbsent(stem, TitleEndings::of);
      proposed.put(endings.lastNoun(), Source.LAST_NOUN);
      endings.runs().forEach(run -> runs.merge(run, 1, Integer::sum));
      progress.advance(1);
    }
    runs.forEach(
        (run, count) -> {
          if (count > 1 || run.length() > 2) {
            proposed.putIfAbsent(run, Source.ENDING);
          }
        });
    DictionarySnapshot known = coverage.extractor().snapshot();
    proposed
        .keySet()
        .removeIf(
            name ->
                name.isEmpty()
                    || PhraseWords.knows(name)
                    || known.contains(name)
                    || known.isRejected(name));
    return proposed;
  }

  private static void count(
      DishCoverage coverage,
      int[] unmatched,
      List<String> names,
      Progress progress,
      ObjIntConsumer<String> gained) {
    progress.begin(say("Counting titles gained", "増える件数を集計中"), unmatched.length);
    var counter = new NameGainCounter(coverage.extractor(), names);
    try (var slices =
        new OrderedParallelTasks<List<NameGainCounter.Gain>>(
            gains -> gains.forEach(g -> gained.accept(g.name(), g.title())))) {
      for (int from = 0; from < unmatched.length; from += SLICE) {
        int[] slice = Arrays.copyOfRange(unmatched, from, Math.min(unmatched.length, from + SLICE));
        slices.submit(() -> counter.gains(coverage.titles(), slice));
        progress.advance(slice.length);
      }
      slices.finish();
    }
  }
}
