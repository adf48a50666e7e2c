package org.ajimi.dictionary.dishes;

import static org.ajimi.dictionary.RandomKitchen.vocabulary;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.RandomKitchen;
import org.ajimi.dictionary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoverageTest {
  private static List<Optional<String>> oneByOne(
      List<String> titles, Vocabulary words, DishMethod method) {
    return titles.stream().map(new Extractor(words, method)::dish).toList();
  }

  private static Coverage coverage(Vocabulary words, String... titles) {
    return Coverage.of(Titles.of(List.of(titles)), new Extractor(words, DishMethod.PHRASES));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("org.ajimi.dictionary.RandomKitchen#seeds")
  void aRefreshAndItsPreviewEqualStartingAfresh(long seed) {
    var kitchen = new RandomKitchen(seed);
    DishMethod method = DishMethod.values()[(int) seed % 2];
    List<String> titles = kitchen.titles(300);
    Coverage coverage = Coverage.of(Titles.of(titles), new Extractor(Vocabulary.EMPTY, method));
    for (int step = 0; step < 12; step++) {
      Vocabulary before = coverage.extractor().vocabulary();
      Vocabulary after = kitchen.edited(before, 1 + step % 2);
      List<Optional<String>> was = oneByOne(titles, before, method);
      List<Optional<String>> now = oneByOne(titles, after, method);
      Coverage next = coverage.after(after);
      Preview preview = new Preview(coverage, next);
      assertEquals(now, IntStream.range(0, titles.size()).mapToObj(next::dish).toList());
      assertEquals(now.stream().filter(Optional::isPresent).count(), next.covered());
      assertEquals(next.covered() - coverage.covered(), preview.gained() - preview.lost());
      assertEquals(
          IntStream.range(0, titles.size())
              .filter(n -> !was.get(n).equals(now.get(n)))
              .mapToObj(n -> new Preview.Shift(titles.get(n), was.get(n), now.get(n)))
              .toList(),
          preview.shifts(0, preview.size()));
      coverage = next;
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {0, 1, 2, 3})
  void aCandidatesGainIsWhatAcceptingItGains(long seed) {
    var kitchen = new RandomKitchen(seed);
    var extractor =
        new Extractor(kitchen.edited(Vocabulary.EMPTY, 15), DishMethod.values()[(int) seed % 2]);
    Coverage coverage = Coverage.of(Titles.of(kitchen.titles(400)), extractor);
    List<Candidate> candidates =
        new Candidates(new Variants()).suggest(coverage, 60, Progress.NONE);
    assertFalse(candidates.isEmpty());
    for (Candidate candidate : candidates) {
      assertEquals(
          Preview.of(coverage, Edit.accept(List.of(candidate.name()))).gained(),
          candidate.gain(),
          candidate.name());
    }
  }

  @Test
  void candidatesComeFromNounsAndEndingsLessTheRejected() {
    Coverage coverage =
        coverage(
            vocabulary("name 素麺", "rejected おかず"),
            "なすの炒め",
            "ピーマンの炒め♪",
            "豚の炒め",
            "冬のシチュー",
            "鮭のシチュー(冬)",
            "夏のソーメン",
            "今夜のおかず",
            "桃のむき方");
    List<Candidate> candidates = new Candidates(new Variants()).suggest(coverage, 9, Progress.NONE);
    assertEquals(List.of("炒め", "シチュー", "ソーメン"), candidates.stream().map(Candidate::name).toList());
    assertEquals(Candidate.Source.ENDING, candidates.get(0).source());
    assertEquals(List.of("冬のシチュー", "鮭のシチュー(冬)"), candidates.get(1).examples());
    assertEquals(Optional.of("素麺"), candidates.get(2).soundsLike());
  }

  @Test
  void namesReadAlikeAreSuggestedUntilRuledOn() {
    Vocabulary words = vocabulary("name 素麺", "name そうめん", "name ソーメン", "name ラーメン", "name パン");
    Coverage coverage = coverage(words, "夏の素麺", "冷たい素麺", "梅そうめん", "塩ラーメン");
    List<Variants.Suggestion> found = new Variants().suggest(coverage);
    assertEquals(
        List.of("そうめん→素麺", "ソーメン→素麺"),
        found.stream().map(s -> s.name() + "→" + s.canonical()).toList());
    Coverage ruled =
        coverage.after(found.get(1).refuse().appliedTo(found.get(0).accept().appliedTo(words)));
    assertEquals(List.of(), new Variants().suggest(ruled));
    assertEquals(List.of(0.75, 1.0), ruled.curve().stream().map(Coverage.Step::share).toList());
  }
}
