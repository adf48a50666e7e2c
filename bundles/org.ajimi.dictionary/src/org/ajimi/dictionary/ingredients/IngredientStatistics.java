package org.ajimi.dictionary.ingredients;

import static org.ajimi.core.Language.say;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.clusters.Clustering;
import org.ajimi.dictionary.ingredients.vectors.NameVectors;
import org.ajimi.dictionary.ingredients.vectors.NumberedNameLists;
import org.ajimi.dictionary.ingredients.vectors.Word2Vec;
import org.ajimi.dictionary.ingredients.vectors.Word2VecSettings;

/**
 * All that clustering needs from a corpus.
 *
 * @param names the commonest first
 * @param examples for each name, the numbers of a few recipes that list it
 * @param trainingTime how long word2vec took, whenever that was
 */
public record IngredientStatistics(
    String corpusVersion,
    List<NamedCount> names,
    List<int[]> examples,
    Word2VecSettings settings,
    Duration trainingTime,
    NameVectors vectors) {
  private static final int EXAMPLES = 8;

  /** The saved statistics if they fit this request, else new ones, which are then saved. */
  public static IngredientStatistics of(Corpus corpus, ClusterRequest request, Progress progress) {
    return saved(corpus, request).orElseGet(() -> compute(corpus, request, progress));
  }

  public static Optional<IngredientStatistics> saved(Corpus corpus, ClusterRequest request) {
    return SavedIngredientStatistics.read(corpus, request.method())
        .filter(statistics -> statistics.settings.equals(settings(request, statistics.names)));
  }

  private static Word2VecSettings settings(ClusterRequest request, List<NamedCount> names) {
    return request
        .word2vec()
        .settings(request.method(), names.stream().mapToLong(NamedCount::count).sum());
  }

  private static IngredientStatistics compute(
      Corpus corpus, ClusterRequest request, Progress progress) {
    CorpusVersion version = corpus.version();
    IngredientLists read = IngredientLists.read(corpus, version.size(), progress);
    Word2VecSettings training = settings(request, read.names());
    long began = System.nanoTime();
    NameVectors vectors = Word2Vec.train(read.lists(), training, progress);
    Duration time = Duration.ofNanos(System.nanoTime() - began);
    var statistics =
        new IngredientStatistics(
            version.name(), read.names(), examples(read.lists()), training, time, vectors);
    SavedIngredientStatistics.write(corpus, request.method(), statistics);
    return statistics;
  }

  /** Spread evenly over each name's recipes, since neighbours tend to share an author. */
  private static List<int[]> examples(NumberedNameLists lists) {
    int[] counts = lists.counts();
    List<int[]> examples = new ArrayList<>();
    Arrays.stream(counts).forEach(count -> examples.add(new int[Math.min(EXAMPLES, count)]));
    int[] seen = new int[counts.length];
    for (int recipe = 0; recipe < lists.size(); recipe++) {
      for (int at = lists.starts()[recipe]; at < lists.starts()[recipe + 1]; at++) {
        int name = lists.names()[at];
        int[] chosen = examples.get(name);
        chosen[(int) ((long) seen[name]++ * chosen.length / counts[name])] = recipe;
      }
    }
    return examples;
  }

  /** For each term of a dictionary, how often it or one under it is listed. */
  public Map<String, Integer> usesByKind(DictionarySnapshot dictionary) {
    var vocabulary = new IngredientVocabulary(dictionary);
    Map<String, Integer> uses = new HashMap<>();
    for (NamedCount name : names) {
      Stream.concat(
              vocabulary.find(name.name()).stream(), vocabulary.ancestors(name.name()).stream())
          .distinct()
          .forEach(term -> uses.merge(term, name.count(), Integer::sum));
    }
    return uses;
  }

  /** What it takes to get the same clusters again. */
  public String provenance(ClusterRequest request) {
    return say(
        "Method %s, cosine > %s, ratio > %s, passes %d, threads %d, seed %d, corpus %s.",
        "手法 %s、コサイン > %s、一致率 > %s、学習 %d 回、%d スレッド、シード %d、コーパス %s。",
        request.method().key(),
        request.thresholds().cosine(),
        request.thresholds().ratio(),
        settings.passes(),
        settings.threads(),
        settings.seed(),
        corpusVersion);
  }

  public Clustering cluster(ClusterRequest request, Progress progress) {
    return new Clustering(names, vectors, request.method(), request.thresholds(), progress);
  }
}
