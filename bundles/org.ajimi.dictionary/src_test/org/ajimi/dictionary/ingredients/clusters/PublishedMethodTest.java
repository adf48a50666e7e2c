package org.ajimi.dictionary.ingredients.clusters;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.core.Shuffle;
import org.ajimi.dictionary.DictionaryEdit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PublishedMethodTest {
  static LongStream seeds() {
    return LongStream.rangeClosed(1, 12);
  }

  private static ClusterFixture fixture(Random random) {
    String letters = random.nextBoolean() ? "abcd" : "アイギ塩玉𩸽";
    int[] points = letters.codePoints().toArray();
    List<String> names =
        Stream.generate(
                () ->
                    random
                        .ints(2 + random.nextInt(8), 0, points.length)
                        .mapToObj(i -> Character.toString(points[i]))
                        .collect(Collectors.joining()))
            .distinct()
            .limit(120)
            .toList();
    return ClusterFixture.random(names, random);
  }

  private static Set<List<Integer>> edges(ClusterFixture fixture, LinkThresholds thresholds) {
    Set<List<Integer>> edges = new HashSet<>();
    for (int a = 0; a < fixture.vectors().size(); a++) {
      for (int b = 0; b < fixture.vectors().size(); b++) {
        double ratio = RatcliffObershelp.ratio(fixture.names().get(a), fixture.names().get(b));
        if (a != b && ratio > thresholds.ratio() && fixture.cosine(a, b) > thresholds.cosine()) {
          edges.add(List.of(Math.min(a, b), Math.max(a, b)));
        }
      }
    }
    return edges;
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void findsTheSameEdgesAsTryingEveryPair(long seed) {
    var random = new Random(seed);
    ClusterFixture fixture = fixture(random);
    var thresholds = new LinkThresholds(0.6, 0.5 + random.nextInt(4) / 10.0);
    List<String> texts = fixture.names().subList(0, fixture.vectors().size());
    Set<List<Integer>> expected = edges(fixture, thresholds);
    assertFalse(expected.isEmpty());
    assertEquals(
        expected,
        SimilarNamePairs.among(texts, fixture.vectors(), thresholds, Progress.NONE).stream()
            .map(link -> List.of(link.a(), link.b()))
            .collect(Collectors.toSet()));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void givesEachComponentItsCommonestName(long seed) {
    ClusterFixture fixture = fixture(new Random(seed));
    Set<List<Integer>> edges = edges(fixture, LinkThresholds.PUBLISHED);
    int[] least = IntStream.range(0, fixture.names().size()).toArray();
    for (int round = 0; round < least.length; round++) {
      for (List<Integer> edge : edges) {
        int lower = Math.min(least[edge.get(0)], least[edge.get(1)]);
        edge.forEach(name -> least[name] = lower);
      }
    }
    Clusters clusters = fixture.cluster(ClusteringMethod.PUBLISHED);
    for (int name = 0; name < least.length; name++) {
      assertEquals(fixture.names().get(least[name]), clusters.of(fixture.names().get(name)).name());
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void namesRuledApartNeverMeetThroughOthers(long seed) {
    var random = new Random(seed);
    ClusterFixture fixture = fixture(random);
    for (ClusteringMethod method : ClusteringMethod.values()) {
      List<List<String>> parted =
          fixture.cluster(method).all().stream()
              .filter(Cluster::isOpen)
              .map(cluster -> Shuffle.of(cluster.names(), seed, "pair").subList(0, 2))
              .toList();
      assertFalse(parted.isEmpty());
      DictionaryEdit[] edits =
          parted.stream()
              .map(p -> DictionaryEdit.separate(p.get(0), p.get(1)))
              .toArray(DictionaryEdit[]::new);
      Clusters clusters = fixture.cluster(method, edits);
      parted.forEach(pair -> assertFalse(clusters.of(pair.get(0)).names().contains(pair.get(1))));
    }
  }

  @Test
  void hasTheFaultsThatThePaperLeftOpen() {
    Clusters clusters =
        ClusterFixture.alike("無塩バター", "有塩バター", "たまねぎ", "タマネギ").cluster(ClusteringMethod.PUBLISHED);
    assertEquals(List.of("無塩バター", "有塩バター"), clusters.of("有塩バター").names());
    assertEquals(List.of("タマネギ"), clusters.of("タマネギ").names());
  }
}
