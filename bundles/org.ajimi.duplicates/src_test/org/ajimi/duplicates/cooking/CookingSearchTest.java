package org.ajimi.duplicates.cooking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.duplicates.cooking.CookingSearch.Effort;
import org.ajimi.duplicates.cooking.CookingSearch.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CookingSearchTest {
  /** The same seed gives the same recipe, at any scale. Low terms are the common ones. */
  private static int[] recipe(long seed, int terms, double scale) {
    var random = new Random(seed);
    boolean listed = random.nextInt(8) > 0;
    var profile = new ProfileBuilder();
    for (int i = 0; i < terms; i++) {
      int term = TermEntry.hash("t" + (int) Math.pow(2000, random.nextDouble()));
      if (listed && i % 3 == 0) {
        profile.add(term, TermEntry.INGREDIENT, scale * (5 + random.nextInt(300)));
      } else {
        profile.add(term, i % 10 == 1 ? TermEntry.TITLE : TermEntry.STEP, 0);
      }
    }
    return profile.build();
  }

  private static List<int[]> recipes(long seed, int count, int terms) {
    return new Random(seed).longs(count).mapToObj(each -> recipe(each, terms, 1)).toList();
  }

  private static CookingSearch search(List<int[]> all, Effort effort) {
    int[] members = IntStream.range(0, all.size()).toArray();
    return new CookingSearch(
        new CookingIndex(all, TermWeights.of(all), members, Progress.NONE), effort);
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3})
  void withEnoughEffortItEqualsComparingEveryEarlierRecipe(long seed) {
    List<int[]> all = recipes(seed, 400, 30);
    TermWeights weights = TermWeights.of(all);
    CookingSearch search = search(all, Effort.forEachOf(1));
    for (int recipe = 0; recipe < all.size(); recipe++) {
      var similarity = new CookingSimilarity(all.get(recipe), weights);
      assertEquals(
          IntStream.range(0, recipe)
              .mapToObj(other -> new Match(other, similarity.overall(all.get(other))))
              .filter(match -> match.similarity() >= 0.1)
              .sorted(Comparator.comparingDouble(Match::similarity).reversed())
              .limit(3)
              .toList(),
          search.find(all.get(recipe), recipe, 3, 0.1));
    }
  }

  @Test
  void littleEffortFindsAHalvedRecipeThatLostAThirdOfItsTerms() {
    List<int[]> all = recipes(4, 5000, 60);
    CookingSearch search = search(all, new Effort(500, 10));
    long[] seeds = new Random(4).longs(all.size()).toArray();
    for (int recipe = 0; recipe < all.size(); recipe += 50) {
      assertEquals(
          recipe, search.find(recipe(seeds[recipe], 40, 0.5), all.size(), 1, 0).get(0).recipe());
    }
  }

  private static int[] amounts(double... grams) {
    var profile = new ProfileBuilder();
    for (int at = 0; at < grams.length; at++) {
      profile.add(at, TermEntry.INGREDIENT, grams[at]);
    }
    return profile.build();
  }

  @Test
  void aHalvedRecipeIsTheSameAndOtherProportionsAreNot() {
    int[] whole = amounts(400, 200, 60, 8);
    var similarity = new CookingSimilarity(whole, TermWeights.of(List.of(whole)));
    assertEquals(1, similarity.overall(amounts(200, 100, 30, 4)), 1e-6);
    assertTrue(similarity.overall(amounts(100, 400, 60, 40)) < 0.7);
  }

  @Test
  void onlyWeakPairsAreLeftOutForLackOfRoomAndThatIsSaid() {
    double[] similarities = {0.9, 0.3, 0.7, 0.5, 0.65};
    for (double threshold : new double[] {0.5, 0.2}) {
      var candidates = new CookingCandidates(similarities.length, threshold, 2);
      for (int at = 0; at < similarities.length; at++) {
        candidates.keep(at, List.of(new Match(0, similarities[at])));
      }
      List<Integer> kept = new ArrayList<>();
      List<String> notes = new ArrayList<>();
      candidates.forEach(notes::add, (position, original) -> kept.add(position));
      assertEquals(threshold == 0.5 ? List.of(0, 2, 4) : List.of(0, 1, 2, 3, 4), kept);
      assertEquals(threshold == 0.5 ? 1 : 0, notes.size());
    }
  }
}
