package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StarterOfferTest {
  @Test
  void ourRulingsStayAndTheRestIsBroughtUpToDate() {
    DictionarySnapshot base = snapshot("name 丼", "name 飴", "name 蕎麦", "name ガパオ 炒め");
    DictionarySnapshot ours =
        snapshot("name 丼", "name ガパオ 炒め", "rejected 蕎麦", "name たまねぎ", "name 玉葱 たまねぎ");
    DictionarySnapshot starter =
        snapshot(
            "name 丼",
            "broader 丼 飯",
            "name 飴",
            "name あめ 飴",
            "reading 飴 アメ",
            "name 蕎麦",
            "name そば 蕎麦",
            "name ガパオ",
            "name 玉ねぎ",
            "name たまねぎ 玉ねぎ",
            "name オニオン 玉ねぎ",
            "broader 玉ねぎ 野菜");
    DictionarySnapshot taken = new StarterOffer(base, ours, starter).take().appliedTo(ours);
    assertEquals(List.of("たまねぎ", "ガパオ", "丼"), List.copyOf(taken.groups().keySet()));
    assertEquals("たまねぎ", taken.canonical("オニオン"));
    assertEquals(List.of("野菜"), taken.hierarchy().ancestors("玉葱"));
    assertEquals(List.of("飯"), taken.hierarchy().ancestors("丼"));
    assertEquals(Optional.empty(), taken.listedReading("飴"));
    assertTrue(taken.isRejected("蕎麦") && StarterOffer.isOpen(ours));
    assertFalse(StarterOffer.isOpen(taken));
  }

  @ParameterizedTest
  @EnumSource(DictionaryKind.class)
  void anUneditedFirstEditionBecomesTheStarter(DictionaryKind kind) {
    DictionarySnapshot first = kind.starter(1);
    assertTrue(DictionaryText.of(first).startsWith("ajimi-dictionary 1\n"));
    assertEquals(kind.starter(), new StarterOffer(kind, first).take().appliedTo(first));
    assertEquals(first.names(), StarterOffer.decline().appliedTo(first).names());
  }

  @Test
  void noLineOfOursIsChanged() {
    for (int seed = 0; seed < 200; seed++) {
      var random = new RandomNames(seed);
      DictionarySnapshot base = random.edited(DictionarySnapshot.EMPTY, 30);
      DictionarySnapshot ours = random.edited(base, 15);
      DictionarySnapshot taken =
          new StarterOffer(base, ours, random.edited(base, 30)).take().appliedTo(ours);
      List<DictionaryLine> own = DictionaryChange.between("", base, ours).added();
      assertTrue(taken.lines().containsAll(own), "seed " + seed);
    }
  }

  @ParameterizedTest
  @EnumSource(DictionaryKind.class)
  void theOfferCanBeTakenAfterItWasDeclinedOrEveryNameWasRemoved(DictionaryKind kind) {
    for (DictionarySnapshot ours :
        List.of(
            StarterOffer.decline().appliedTo(kind.starter(1)),
            DictionaryEdit.clear().appliedTo(kind.starter()))) {
      assertFalse(StarterOffer.isOpen(ours));
      assertEquals(kind.starter(), new StarterOffer(kind, ours).take().appliedTo(ours));
    }
  }

  @Test
  void aCopyOfTheFirstEditionRemovesNothingThatTheSecondAdded() {
    DictionaryKind kind = DictionaryKind.DISHES;
    DictionarySnapshot ours = kind.starter();
    DictionarySnapshot theirs =
        StarterOffer.decline()
            .and(DictionaryEdit.accept(List.of("ポンピョロ")))
            .and(DictionaryEdit.setBroader(List.of("ポンピョロ"), "丼"))
            .appliedTo(kind.starter(1));
    DictionarySnapshot merged =
        new DictionaryMerge(kind.commonStarter(ours, theirs), ours, theirs)
            .edit("", List.of())
            .appliedTo(ours);
    DictionaryChange change = DictionaryChange.between("", ours, merged);
    assertEquals(List.of(), change.removed());
    assertEquals(snapshot("name ポンピョロ", "broader ポンピョロ 丼").lines(), change.added());
  }

  @Test
  void aWordOfTwoMeaningsTakesNoStarterFoodWithIt() {
    DictionarySnapshot ours = snapshot("name ポテト フライドポテト", "name ミルク 粉ミルク", "name 玉葱 タマネギ");
    DictionarySnapshot starter =
        snapshot(
            "name じゃがいも",
            "name ポテト じゃがいも",
            "name 牛乳",
            "name ミルク 牛乳",
            "name 粉ミルク",
            "name たまねぎ",
            "name 玉葱 たまねぎ");
    DictionarySnapshot taken =
        new StarterOffer(DictionarySnapshot.EMPTY, ours, starter).take().appliedTo(ours);
    assertEquals(
        List.of("じゃがいも", "フライドポテト", "牛乳", "粉ミルク", "タマネギ"),
        Stream.of("じゃがいも", "ポテト", "牛乳", "ミルク", "たまねぎ").map(taken::canonical).toList());
  }
}
