package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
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
    DictionarySnapshot first = kind.starterOf(DictionarySnapshot.EMPTY);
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
}
