package org.ajimi.dictionary.ingredients;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.clusters.Cluster;
import org.ajimi.dictionary.ingredients.clusters.Clustering;
import org.ajimi.dictionary.ingredients.clusters.ClusteringMethod;
import org.ajimi.dictionary.ingredients.clusters.Clusters;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * A method's clusters against a reference, over the unordered pairs of the names that both the
 * corpus and the reference have.
 *
 * @param method a clustering method, which sees no dictionary; or the dictionary, alone or with the
 *     guarded method's proposals
 * @param minRecipes names in fewer recipes are not counted
 * @param proposed pairs that share a cluster
 * @param expected pairs that share a group of the reference
 * @param right pairs that share both
 */
public record ClusteringScore(
    Grouping method, int minRecipes, int names, int proposed, int expected, int right) {

  /** What has put names together. */
  public record Grouping(String key, String label) {}

  private static final List<String> COLUMNS =
      List.of(
          "method", "min_recipes", "names", "proposed", "expected", "right", "precision", "recall");

  /** Each method over all names, and over those that the published one can see. */
  public static List<ClusteringScore> of(
      Corpus corpus, ClusterRequest request, ReferenceSynonyms reference, Progress progress) {
    List<ClusteringScore> scores = new ArrayList<>();
    for (ClusteringMethod method : ClusteringMethod.values()) {
      IngredientStatistics statistics =
          IngredientStatistics.of(corpus, request.with(method), progress);
      Clustering clustering = statistics.cluster(request.with(method), progress);
      score(
          new Grouping(method.key(), method.label()),
          names(clustering.under(DictionarySnapshot.EMPTY)),
          statistics,
          reference,
          scores);
    }
    var guarded = request.with(ClusteringMethod.GUARDED);
    IngredientStatistics statistics = IngredientStatistics.of(corpus, guarded, progress);
    var vocabulary = IngredientVocabulary.of(corpus.project());
    Collection<List<String>> known =
        statistics.names().stream()
            .map(NamedCount::name)
            .collect(Collectors.groupingBy(vocabulary::canonical))
            .values();
    score(
        new Grouping("dictionary", say("The dictionary", "辞書")),
        List.copyOf(known),
        statistics,
        reference,
        scores);
    Clusters proposed = statistics.cluster(guarded, progress).under(vocabulary.dictionary());
    score(
        new Grouping("dictionary+guarded", say("The dictionary with the proposals", "辞書と提案")),
        names(proposed),
        statistics,
        reference,
        scores);
    return scores;
  }

  private static List<List<String>> names(Clusters clusters) {
    return clusters.all().stream().map(Cluster::names).toList();
  }

  private static void score(
      Grouping method,
      List<List<String>> groups,
      IngredientStatistics statistics,
      ReferenceSynonyms reference,
      List<ClusteringScore> scores) {
    scores.add(of(method, 1, statistics.names(), groups, reference));
    scores.add(of(method, 2, statistics.names(), groups, reference));
  }

  static ClusteringScore of(
      Grouping method,
      int minRecipes,
      List<NamedCount> names,
      List<List<String>> clusters,
      ReferenceSynonyms reference) {
    Set<String> known =
        reference.groups().stream().flatMap(List::stream).collect(Collectors.toSet());
    Set<String> counted =
        names.stream()
            .filter(name -> name.count() >= minRecipes && known.contains(name.name()))
            .map(NamedCount::name)
            .collect(Collectors.toSet());
    Set<List<String>> proposed = pairs(clusters, counted);
    Set<List<String>> expected = pairs(reference.groups(), counted);
    int right = (int) proposed.stream().filter(expected::contains).count();
    return new ClusteringScore(
        method, minRecipes, counted.size(), proposed.size(), expected.size(), right);
  }

  private static Set<List<String>> pairs(List<List<String>> groups, Set<String> counted) {
    Set<List<String>> pairs = new HashSet<>();
    for (List<String> group : groups) {
      List<String> names = group.stream().filter(counted::contains).sorted().toList();
      for (int second = 1; second < names.size(); second++) {
        for (int first = 0; first < second; first++) {
          pairs.add(List.of(names.get(first), names.get(second)));
        }
      }
    }
    return pairs;
  }

  /** Empty if no pair is proposed. */
  public OptionalDouble precision() {
    return share(proposed);
  }

  /** Empty if no pair is expected. */
  public OptionalDouble recall() {
    return share(expected);
  }

  private OptionalDouble share(int pairs) {
    return pairs == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) right / pairs);
  }

  public String text() {
    return say(
        "%s, %,d names in at least %d recipes: precision %s, recall %s",
        "%s、%3$d 件以上のレシピにある %2$,d 語: 適合率 %4$s、再現率 %5$s",
        method.label(),
        names,
        minRecipes,
        fraction(proposed),
        fraction(expected));
  }

  private String fraction(int pairs) {
    return pairs == 0
        ? "–"
        : String.format(Locale.ROOT, "%.3f (%d/%d)", share(pairs).orElseThrow(), right, pairs);
  }

  public static Sheet sheet(List<ClusteringScore> scores) {
    return Sheet.of("scores", COLUMNS, scores, ClusteringScore::row);
  }

  private ObjectNode row() {
    ObjectNode row = Json.object().put("method", method.key()).put("min_recipes", minRecipes);
    row.put("names", names).put("proposed", proposed).put("expected", expected).put("right", right);
    row.putNull("precision").putNull("recall");
    precision().ifPresent(value -> row.put("precision", value));
    recall().ifPresent(value -> row.put("recall", value));
    return row;
  }
}
