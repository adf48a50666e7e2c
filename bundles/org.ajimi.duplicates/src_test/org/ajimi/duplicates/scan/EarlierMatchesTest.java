package org.ajimi.duplicates.scan;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Progress;
import org.ajimi.duplicates.scan.RandomCorpus.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class EarlierMatchesTest {
  private static final int[] PERCENTS = {0, 10, 30, 35, 50, 70, 90, 100};

  /** The public entry, and each search forced, on blocks small enough that there are several. */
  enum Way {
    CHOSEN,
    POOLS,
    POOLS_OF_ONE,
    TEMPLATES_THEN_POOLS,
    TEMPLATES_THEN_BITMAPS,
    BITMAPS;

    BestMatches find(GramSets sets, int[] order, BitSet queries, double least, Progress progress) {
      return find(sets, order, queries, least, PreviousMatches.NOTHING, progress);
    }

    BestMatches find(
        GramSets sets,
        int[] order,
        BitSet queries,
        double least,
        PreviousMatches previous,
        Progress progress) {
      if (this == CHOSEN) {
        return EarlierMatches.find(sets, order, queries, least, previous, progress);
      }
      var scan = SearchState.of(sets, order, queries, least, previous);
      if (this == TEMPLATES_THEN_POOLS || this == TEMPLATES_THEN_BITMAPS) {
        scan = new TemplateSearch(scan).run("", progress);
      }
      if (this == POOLS || this == TEMPLATES_THEN_POOLS) {
        new PooledSearch(scan, 300).run("", progress);
      } else if (this == POOLS_OF_ONE) {
        new PooledSearch(scan, 1).run("", progress);
      } else {
        new BitmapSearch(scan).run("", progress, 200);
      }
      return scan.matches();
    }

    BestMatches find(List<String> texts, double least, Progress progress) {
      var all = new BitSet();
      all.set(0, texts.size());
      int[] order = IntStream.range(0, texts.size()).toArray();
      return find(RandomCorpus.setsOf(texts), order, all, least, progress);
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, Integer.getInteger("ajimi.test.seeds", 12));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void everyWayEqualsBruteForce(long seed) {
    var corpus = new RandomCorpus(seed, 450);
    GramSets sets = RandomCorpus.setsOf(corpus.texts);
    List<Match> best = corpus.bruteForce();
    for (Way way : Way.values()) {
      for (int percent : PERCENTS) {
        BestMatches found =
            way.find(sets, corpus.order, corpus.queries, percent / 100.0, Progress.NONE);
        for (int recipe = 0; recipe < sets.size(); recipe++) {
          Match match = best.get(recipe);
          boolean enough = 100 * match.shared() >= percent * match.union();
          assertEquals(enough ? match : Match.NONE, matchOf(found, recipe), way + " at " + percent);
        }
      }
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void growingInStepsEqualsBruteForce(long seed) {
    var corpus = new RandomCorpus(seed, 450);
    List<Match> best = corpus.bruteForce();
    var random = new Random(seed);
    for (Way way : Way.values()) {
      for (int percent : PERCENTS) {
        int size = 100 + random.nextInt(200);
        GramSets sets = RandomCorpus.setsOf(corpus.texts.subList(0, size));
        PreviousMatches previous = PreviousMatches.NOTHING;
        // Earlier searches have a lower threshold, and other queries.
        for (int next : new int[] {size + 1, 300 + random.nextInt(149), 450}) {
          int known = sets.size();
          var queries = new BitSet();
          IntStream.range(0, known).filter(recipe -> random.nextInt(9) > 0).forEach(queries::set);
          int[] order = IntStream.of(corpus.order).filter(recipe -> recipe < known).toArray();
          double lower = Math.max(0, percent - 5 * (int) (seed % 2)) / 100.0;
          previous =
              PreviousMatches.of(
                  way.find(sets, order, queries, lower, previous, Progress.NONE), queries);
          sets = sets.followedBy(RandomCorpus.setsOf(corpus.texts.subList(known, next)));
        }
        var progress = new Countdown(Long.MAX_VALUE);
        BestMatches found =
            way.find(sets, corpus.order, corpus.queries, percent / 100.0, previous, progress);
        assertEquals(0, progress.left.get());
        for (int recipe = 0; recipe < sets.size(); recipe++) {
          Match match = best.get(recipe);
          boolean enough = 100 * match.shared() >= percent * match.union();
          assertEquals(enough ? match : Match.NONE, matchOf(found, recipe), way + " at " + percent);
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"CHOSEN", "POOLS", "BITMAPS"})
  void twoSettledRecipesAreNotComparedAgain(Way way) {
    var all = new BitSet();
    all.set(0, 4);
    var unmatched =
        new PreviousMatches(
            new int[] {BestMatches.NONE, BestMatches.NONE}, new int[2], new int[] {1, 1});
    GramSets sets = RandomCorpus.setsOf(List.of("卵を焼く", "卵を焼く", "米を研ぐ", "米を研ぐ"));
    BestMatches found = way.find(sets, new int[] {0, 1, 2, 3}, all, 0.5, unmatched, Progress.NONE);
    assertArrayEquals(new int[] {3}, IntStream.range(0, 4).filter(found::hasOriginal).toArray());
  }

  @ParameterizedTest
  @EnumSource
  void aSimilarityOnTheThresholdCountsAndOneJustBelowDoesNot(Way way) {
    for (int shared = 1; shared < 100; shared++) {
      List<String> texts = List.of(withGrams(100), withGrams(shared));
      double least = Double.parseDouble(shared + "e-2");
      assertEquals(new Match(0, shared, 100), matchOf(way.find(texts, least, Progress.NONE), 1));
      assertFalse(way.find(texts, Math.nextUp(least), Progress.NONE).hasOriginal(1));
    }
  }

  @ParameterizedTest
  @EnumSource
  void textsWithoutAGramMatchNothing(Way way) {
    assertEquals(0, way.find(List.of(), 0, Progress.NONE).size());
    BestMatches found = way.find(List.of("", "", "卵 焼", "卵 焼"), 0, Progress.NONE);
    assertEquals(0, IntStream.range(0, 4).filter(found::hasOriginal).count());
  }

  @ParameterizedTest
  @EnumSource
  void hugeTextsAreCountedInFull(Way way) {
    int[] points = new Random(1).ints(100_000, '一', '一' + 60).toArray();
    String whole = new String(points, 0, points.length);
    String part = whole.substring(30_000);
    BestMatches found = way.find(List.of(whole, "短い文です", part), 0.5, Progress.NONE);
    var expected =
        new Match(0, RandomCorpus.gramsOf(part).size(), RandomCorpus.gramsOf(whole).size());
    assertEquals(expected, matchOf(found, 2));
  }

  @Test
  void theEarliestOfManyEqualOriginalsWinsAcrossFullBlocks() {
    List<String> texts =
        IntStream.range(0, BitmapSearch.BLOCK + 2000)
            .mapToObj(i -> "abcdefghijklmnopqrstuvwxyz" + (char) ('一' + i))
            .toList();
    BestMatches found = Way.CHOSEN.find(texts, 0.5, Progress.NONE);
    for (int recipe = 1; recipe < texts.size(); recipe++) {
      assertEquals(new Match(0, 24, 26), matchOf(found, recipe));
    }
  }

  /** Templates with a number, a unique character or nothing filled in, and texts of their own. */
  @ParameterizedTest(name = "{0} templates")
  @ValueSource(ints = {1, 40})
  void templatedRecipesAreSettledWithFewComparisons(int templates) {
    var random = new Random(templates);
    List<String> forms = Stream.generate(() -> kanji(random, 50)).limit(templates).toList();
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < 12_000; i++) {
      String form = forms.get(random.nextInt(templates));
      texts.add(
          switch (random.nextInt(4)) {
            case 0 -> form + random.nextInt(1_000_000) + "番の皿";
            case 1 -> form + kanji(random, 1) + "の皿";
            case 2 -> form;
            default -> kanji(random, 50);
          });
    }
    GramSets sets = RandomCorpus.setsOf(texts);
    int[] order = IntStream.range(0, texts.size()).toArray();
    var all = new BitSet();
    all.set(0, order.length);
    long[] offers = {0};
    var found = new BestMatches(order, order.length, (recipe, original) -> offers[0]++);

    EarlierMatches.search(
        new SearchState(sets, order, all, all, new JaccardThreshold(0.5), found), Progress.NONE);

    assertTrue(offers[0] < 10L * texts.size(), offers[0] + " pairs were weighed");
    BestMatches expected = Way.BITMAPS.find(sets, order, all, 0.5, Progress.NONE);
    for (int recipe : order) {
      assertEquals(matchOf(expected, recipe), matchOf(found, recipe));
    }
  }

  private static String kanji(Random random, int length) {
    return new String(random.ints(length, '一', '龥').toArray(), 0, length);
  }

  @ParameterizedTest
  @EnumSource
  void progressEndsAtItsTotal(Way way) {
    var progress = new Countdown(Long.MAX_VALUE);
    way.find(new RandomCorpus(1, 450).texts, 0.5, progress);
    assertEquals(0, progress.left.get());
  }

  @ParameterizedTest
  @EnumSource
  void cancellingEndsTheSearch(Way way) {
    List<String> texts = new RandomCorpus(1, 450).texts;
    assertThrows(Cancelled.class, () -> way.find(texts, 0.5, new Countdown(100)));
  }

  @Test
  void aThresholdOutOfRangeIsRefused() {
    for (double least : new double[] {-0.1, 1.1, Double.NaN}) {
      assertThrows(
          IllegalArgumentException.class, () -> Way.CHOSEN.find(List.of(), least, Progress.NONE));
    }
  }

  @Test
  void aSinglePairScoresAsInThePaper() {
    GramSets sets =
        RandomCorpus.setsOf(List.of("炊飯器でお米を炊く", "炊飯器でライスをたく", "ＭＩＸ well", "mixwell", "卵"));
    assertEquals(2.0 / 13, sets.similarity(0, 1));
    assertEquals(1, sets.similarity(2, 3));
    assertEquals(0, sets.similarity(4, 4));
  }

  private static Match matchOf(BestMatches matches, int recipe) {
    return new Match(matches.original(recipe), matches.shared(recipe), matches.union(recipe));
  }

  private static String withGrams(int count) {
    return new String(IntStream.range('一', '一' + count + 2).toArray(), 0, count + 2);
  }

  /** Counts down the units still to do, and cancels once more than {@code allowed} are done. */
  private static final class Countdown implements Progress {
    final AtomicLong left = new AtomicLong(-1);
    private final AtomicLong allowed;

    Countdown(long allowed) {
      this.allowed = new AtomicLong(allowed);
    }

    @Override
    public void begin(String stage, long total) {
      left.set(total);
    }

    @Override
    public void advance(long amount) {
      left.addAndGet(-amount);
      if (allowed.addAndGet(-amount) < 0) {
        throw new Cancelled();
      }
    }
  }
}
