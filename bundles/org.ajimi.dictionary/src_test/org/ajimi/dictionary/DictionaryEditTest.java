package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.ajimi.core.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DictionaryEditTest {
  private final DictionarySnapshot noodles = snapshot("name 素麺", "name そうめん 素麺", "name ソーメン 素麺");

  @Test
  void aGroupMovesAsAWhole() {
    assertEquals(
        snapshot("name 麺", "name 素麺 麺", "name そうめん 麺", "name ソーメン 麺"),
        DictionaryEdit.makeVariants(List.of("素麺"), "麺").appliedTo(noodles));
    assertEquals(
        snapshot("name そうめん", "name 素麺 そうめん", "name ソーメン そうめん"),
        DictionaryEdit.makeCanonical("そうめん").appliedTo(noodles));
    assertEquals(
        snapshot("name そうめん", "name ソーメン そうめん"),
        DictionaryEdit.remove(List.of("素麺")).appliedTo(noodles));
    assertEquals("素麺", noodles.canonical("ｿｰﾒﾝ"));
  }

  @Test
  void aGroupKeepsItsPlaceInTheTreeWhateverItIsCalled() {
    DictionarySnapshot placed =
        DictionaryEdit.setBroader(List.of("ソーメン"), "麺類")
            .and(DictionaryEdit.setBroader(List.of("にゅうめん"), "そうめん"))
            .appliedTo(noodles);
    assertEquals(List.of("素麺", "麺類"), placed.hierarchy().ancestors("にゅうめん"));
    for (DictionaryEdit renaming :
        List.of(DictionaryEdit.makeCanonical("そうめん"), DictionaryEdit.remove(List.of("素麺")))) {
      assertEquals(
          List.of("そうめん", "麺類"), renaming.appliedTo(placed).hierarchy().ancestors("にゅうめん"));
    }
    assertEquals(
        List.of("麺類"),
        DictionaryEdit.dissolve("素麺").appliedTo(placed).hierarchy().ancestors("にゅうめん"));
    assertEquals(
        List.of("麺類"),
        DictionaryEdit.makeVariants(List.of("素麺"), "にゅうめん")
            .appliedTo(placed)
            .hierarchy()
            .ancestors("にゅうめん"));
    assertThrows(
        Problem.class, () -> DictionaryEdit.setBroader(List.of("麺類"), "にゅうめん").appliedTo(placed));
  }

  @Test
  void aReadingIsTheDictionarysOrElseGuessed() {
    DictionarySnapshot read = DictionaryEdit.setReading("五平餅", "ごへい もち").appliedTo(noodles);
    assertEquals(Optional.of("ゴヘイモチ"), read.reading("五平餅"));
    assertEquals(Optional.of("ソウメン"), read.reading("素麺"));
    assertEquals(Optional.empty(), read.reading("pizza"));
    assertThrows(Problem.class, () -> DictionaryEdit.setReading("素麺", "somen").appliedTo(read));
  }

  @Test
  void namesRuledApartCannotMeetThroughAThird() {
    DictionarySnapshot ruled = DictionaryEdit.separate("ソーメン", "素麺").appliedTo(noodles);
    assertEquals("ソーメン", ruled.canonical("ソーメン"));
    DictionaryEdit merge = DictionaryEdit.makeVariants(List.of("ソーメン"), "そうめん");
    assertThrows(Problem.class, () -> merge.appliedTo(ruled));
    assertEquals(
        noodles, merge.appliedTo(DictionaryEdit.allowMerging("素麺", "ソーメン").appliedTo(ruled)));
  }

  @ParameterizedTest
  @CsvSource({
    "DUPLICATE, name パン, name ﾊﾟﾝ",
    "TWO_CANONICAL_FORMS, name そば 蕎麦, name そば 焼きそば",
    "CYCLE, name そば 蕎麦, name 蕎麦 そば",
    "ACCEPTED_AND_REJECTED, name パン, rejected パン",
    "MERGED_THOUGH_APART, name そば 蕎麦, apart 蕎麦 そば",
    "TWO_BROADER_TERMS, broader そば 麺, broader そば 汁",
    "TWO_READINGS, reading 丼 ドン, reading 丼 ドンブリ",
    "BROADER_CYCLE, broader そば 麺, broader 麺 そば"
  })
  void eachFaultIsFoundOnce(DictionaryFaults.Type type, String one, String another) {
    assertEquals(
        List.of(type),
        DictionaryFaults.of(snapshot(one, another)).stream()
            .map(DictionaryFaults.Fault::type)
            .toList());
  }

  @Test
  void mendingLeavesNoFault() {
    for (int seed = 0; seed < 500; seed++) {
      DictionarySnapshot faulty = new RandomNames(seed).faulty(12);
      assertEquals(
          List.of(), DictionaryFaults.of(DictionaryEdit.mend().appliedTo(faulty)), "seed " + seed);
    }
  }

  @Test
  void theStarterIsSoundAndStoredAsItWouldBeSaved() {
    DictionarySnapshot starter = DictionaryKind.DISHES.starter();
    assertEquals(List.of(), DictionaryFaults.of(starter));
    assertEquals(DictionaryText.of(starter), DictionaryKind.DISHES.starterText());
  }
}
