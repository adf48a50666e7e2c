package org.ajimi.dictionary.dishes;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.RandomNames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DishCoverageTest {
  private static List<Optional<String>> oneByOne(
      List<String> titles, DictionarySnapshot words, DishMethod method) {
    return titles.stream().map(new DishExtractor(words, method)::dish).toList();
  }

  private static DishCoverage coverage(DictionarySnapshot words, String... titles) {
    return DishCoverage.of(
        TitleCollection.of(List.of(titles)), new DishExtractor(words, DishMethod.PHRASES));
  }

  /** With one broader term replaced and some added, cycles and all. */
  private static DictionarySnapshot withKinds(DictionarySnapshot words, RandomNames randomNames) {
    List<DictionaryLine> lines = new ArrayList<>(words.lines());
    words.lines(DictionaryLine.Verb.BROADER).stream().findFirst().ifPresent(lines::remove);
    for (String kind : words.names()) {
      String name = randomNames.name() + kind;
      lines.add(DictionaryLine.name(name, ""));
      lines.add(DictionaryLine.broader(name, kind));
      if (lines.size() > words.lines().size() + 2) {
        break;
      }
    }
    return new DictionarySnapshot(lines);
  }

  @Test
  void anEditOfBroaderTermsAloneIsFollowed() {
    List<String> names = List.of("name スープ", "name ビスク", "name ジャム", "name 桃ジャム");
    DishCoverage flat = coverage(snapshot(names.toArray(String[]::new)), "ビスクスープ", "桃のジャム");
    List<DictionaryLine> lines = new ArrayList<>(flat.extractor().snapshot().lines());
    lines.add(DictionaryLine.broader("ビスク", "スープ"));
    lines.add(DictionaryLine.broader("桃ジャム", "ジャム"));
    DishCoverage tree = flat.after(new DictionarySnapshot(lines));
    assertEquals(Set.of("スープ", "ジャム"), flat.names().keySet());
    assertEquals(Set.of("ビスク", "桃ジャム"), tree.names().keySet());
    assertEquals(flat.names(), tree.after(flat.extractor().snapshot()).names());
  }

  private static Map<String, Integer> gains(DishCoverage coverage) {
    Map<String, Integer> gains = new LinkedHashMap<>();
    new DishNameSuggester(new VariantSuggester())
        .suggest(coverage, Integer.MAX_VALUE, Progress.NONE)
        .forEach(candidate -> gains.put(candidate.name(), candidate.gain()));
    return gains;
  }

  private static void assertRejectionsSpareTheRest(DishCoverage start, List<String> order) {
    DishCoverage coverage = start;
    Map<String, Integer> before = gains(coverage);
    for (String name : order) {
      coverage =
          coverage.after(
              DictionaryEdit.reject(List.of(name)).appliedTo(coverage.extractor().snapshot()));
      Map<String, Integer> after = gains(coverage);
      assertFalse(after.containsKey(name), name);
      before.remove(name);
      before.forEach(
          (other, gain) ->
              assertTrue(after.getOrDefault(other, 0) >= gain, name + " took from " + other));
      before = after;
    }
  }

  @ParameterizedTest
  @CsvSource({"ぶどう, 海ぶどう", "海ぶどう, ぶどう"})
  void aRejectionSparesALongerAndAShorterCandidate(String rejected, String spared) {
    DishCoverage coverage = coverage(snapshot("name 素麺"), "島の海ぶどう", "夏の海ぶどう♪", "秋のぶどう");
    assertTrue(gains(coverage).containsKey(spared));
    assertRejectionsSpareTheRest(coverage, List.of(rejected));
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {0, 1, 2, 3, 4, 5})
  void goingDownTheListLosesNoCandidate(long seed) {
    var randomNames = new RandomNames(seed);
    DishCoverage coverage =
        coverage(
            randomNames.edited(DictionarySnapshot.EMPTY, 10),
            randomNames.titles(300).toArray(String[]::new));
    assertRejectionsSpareTheRest(coverage, gains(coverage).keySet().stream().limit(20).toList());
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("org.ajimi.dictionary.RandomNames#seeds")
  void aRefreshAndItsPreviewEqualStartingAfresh(long seed) {
    var randomNames = new RandomNames(seed);
    DishMethod method = DishMethod.values()[(int) seed % 2];
    List<String> titles = randomNames.titles(300);
    DishCoverage coverage =
        DishCoverage.of(
            TitleCollection.of(titles), new DishExtractor(DictionarySnapshot.EMPTY, method));
    for (int step = 0; step < 24; step++) {
      DictionarySnapshot before = coverage.extractor().snapshot();
      DictionarySnapshot after =
          step % 3 == 2 ? withKinds(before, randomNames) : randomNames.edited(before, 1 + step % 2);
      List<Optional<String>> was = oneByOne(titles, before, method);
      List<Optional<String>> now = oneByOne(titles, after, method);
      DishCoverage next = coverage.after(after);
      DishEditPreview preview = new DishEditPreview(coverage, next);
      assertEquals(now, IntStream.range(0, titles.size()).mapToObj(next::dish).toList());
      assertEquals(now.stream().filter(Optional::isPresent).count(), next.covered());
      assertEquals(next.covered() - coverage.covered(), preview.gained() - preview.lost());
      assertEquals(
          IntStream.range(0, titles.size())
              .filter(n -> !was.get(n).equals(now.get(n)))
              .mapToObj(n -> new DishEditPreview.Shift(titles.get(n), was.get(n), now.get(n)))
              .toList(),
          preview.shifts(0, preview.size()));
      coverage = next;
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {0, 1, 2, 3})
  void aCandidatesGainIsWhatAcceptingItGains(long seed) {
    var randomNames = new RandomNames(seed);
    var extractor =
        new DishExtractor(
            randomNames.edited(DictionarySnapshot.EMPTY, 15), DishMethod.values()[(int) seed % 2]);
    DishCoverage coverage = DishCoverage.of(TitleCollection.of(randomNames.titles(400)), extractor);
    List<DishNameCandidate> candidates =
        new DishNameSuggester(new VariantSuggester()).suggest(coverage, 60, Progress.NONE);
    assertFalse(candidates.isEmpty());
    List<DictionaryLine> rejected = extractor.snapshot().lines(DictionaryLine.Verb.REJECTED);
    for (DishNameCandidate candidate : candidates) {
      if (rejected.stream()
          .map(line -> DictionaryLine.key(line.name()))
          .anyMatch(word -> word.contains(candidate.name()))) {
        continue;
      }
      assertEquals(
          DishEditPreview.of(coverage, DictionaryEdit.accept(List.of(candidate.name()))).gained(),
          candidate.gain(),
          candidate.name());
    }
  }

  @Test
  void candidatesComeFromNounsAndEndingsLessTheRejected() {
    DishCoverage coverage =
        coverage(
            snapshot("name 素麺", "rejected おかず"),
            "なすの炒め",
            "ピーマンの炒め♪",
            "豚の炒め",
            "冬のシチュー",
            "鮭のシチュー(冬)",
            "夏のソーメン",
            "今夜のおかず",
            "桃のむき方");
    List<DishNameCandidate> candidates =
        new DishNameSuggester(new VariantSuggester()).suggest(coverage, 9, Progress.NONE);
    assertEquals(
        List.of("炒め", "シチュー", "ソーメン"), candidates.stream().map(DishNameCandidate::name).toList());
    assertEquals(DishNameCandidate.Source.ENDING, candidates.get(0).source());
    assertEquals(List.of("冬のシチュー", "鮭のシチュー(冬)"), candidates.get(1).examples());
    assertEquals(Optional.of("素麺"), candidates.get(2).soundsLike());
  }

  @Test
  void ingredientsAndLettersAreProposedLast() {
    DishCoverage coverage =
        coverage(snapshot("name 素麺"), "夏の枝豆", "塩の枝豆", "父の枝豆", "春の豆", "秋の豆", "冬のポンピョロ");
    assertEquals(
        List.of("ポンピョロ", "枝豆", "豆"),
        new DishNameSuggester(new VariantSuggester())
            .suggest(coverage, 9, Progress.NONE).stream().map(DishNameCandidate::name).toList());
  }

  @Test
  void anEditReachesTitlesThatSpellTheNameOtherwise() {
    DishCoverage coverage = coverage(snapshot("name ジャム"), "苺の簡単ジャム");
    DishCoverage next = coverage.after(snapshot("name ジャム", "name いちごジャム", "broader いちごジャム ジャム"));
    assertEquals(Optional.of("いちごジャム"), next.dish(0));
  }

  @Test
  void aDishIsNoVariantOfItsOwnKind() {
    DictionarySnapshot words =
        snapshot("name 果実酒", "name かりん酒", "name カリン酒 果実酒", "broader かりん酒 果実酒");
    assertEquals(List.of(), new VariantSuggester().suggest(coverage(words, "かりん酒")));
  }

  @Test
  void aKindCountsItsTitlesAtEveryDepthOnce() {
    DishCoverage coverage =
        coverage(
            snapshot(
                "name 親子丼",
                "name おやこ丼 親子丼",
                "name 丼",
                "name 粥",
                "name パン",
                "name ピザ",
                "broader 親子丼 丼",
                "broader 丼 ご飯もの",
                "broader 粥 ご飯もの",
                "broader パン ピザ",
                "broader ピザ パン"),
            "朝の親子丼",
            "夜のおやこ丼",
            "春の丼",
            "朝のパン",
            "夜のピザ",
            "桃のむき方");

    assertEquals(Map.of("親子丼", 2, "丼", 3, "ご飯もの", 3, "粥", 0, "パン", 2, "ピザ", 2), coverage.kinds());
    assertEquals("{0, 1, 2}", coverage.withKind("ご飯もの").toString());
    assertEquals("{0, 1}", coverage.withKind("おやこ丼").toString());
    assertEquals("{2}", coverage.withDish("丼").toString());
    assertEquals(
        List.of(
            new KindCount("ご飯もの", 0, 0, 3),
            new KindCount("丼", 1, 1, 3),
            new KindCount("親子丼", 2, 2, 2),
            new KindCount("粥", 1, 0, 0),
            new KindCount("パン", 0, 1, 2),
            new KindCount("ピザ", 1, 1, 2)),
        KindCount.treeOf(coverage));
  }

  @Test
  void namesReadAlikeAreSuggestedUntilRuledOn() {
    DictionarySnapshot words =
        snapshot("name 素麺", "name そうめん", "name ソーメン", "name ラーメン", "name パン");
    DishCoverage coverage = coverage(words, "夏の素麺", "冷たい素麺", "梅そうめん", "塩ラーメン");
    List<VariantSuggester.Suggestion> found = new VariantSuggester().suggest(coverage);
    assertEquals(
        List.of("そうめん→素麺", "ソーメン→素麺"),
        found.stream().map(s -> s.name() + "→" + s.canonical()).toList());
    DishCoverage ruled =
        coverage.after(found.get(1).refuse().appliedTo(found.get(0).accept().appliedTo(words)));
    assertEquals(List.of(), new VariantSuggester().suggest(ruled));
    assertEquals(List.of(0.75, 1.0), ruled.curve().stream().map(DishCoverage.Step::share).toList());
  }
}
