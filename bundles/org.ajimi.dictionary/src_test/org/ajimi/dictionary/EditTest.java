package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomKitchen.vocabulary;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.ajimi.core.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditTest {
  private final Vocabulary noodles = vocabulary("name 素麺", "name そうめん 素麺", "name ソーメン 素麺");

  @Test
  void aGroupMovesAsAWhole() {
    assertEquals(
        vocabulary("name 麺", "name 素麺 麺", "name そうめん 麺", "name ソーメン 麺"),
        Edit.makeVariants(List.of("素麺"), "麺").appliedTo(noodles));
    assertEquals(
        vocabulary("name そうめん", "name 素麺 そうめん", "name ソーメン そうめん"),
        Edit.makeCanonical("そうめん").appliedTo(noodles));
    assertEquals(
        vocabulary("name そうめん", "name ソーメン そうめん"), Edit.remove(List.of("素麺")).appliedTo(noodles));
    assertEquals("素麺", noodles.canonical("ｿｰﾒﾝ"));
  }

  @Test
  void namesRuledApartCannotMeetThroughAThird() {
    Vocabulary ruled = Edit.separate("ソーメン", "素麺").appliedTo(noodles);
    assertEquals("ソーメン", ruled.canonical("ソーメン"));
    Edit merge = Edit.makeVariants(List.of("ソーメン"), "そうめん");
    assertThrows(Problem.class, () -> merge.appliedTo(ruled));
    assertEquals(noodles, merge.appliedTo(Edit.allowMerging("素麺", "ソーメン").appliedTo(ruled)));
  }

  @ParameterizedTest
  @CsvSource({
    "DUPLICATE, name パン, name ﾊﾟﾝ",
    "TWO_CANONICAL_FORMS, name そば 蕎麦, name そば 焼きそば",
    "CYCLE, name そば 蕎麦, name 蕎麦 そば",
    "ACCEPTED_AND_REJECTED, name パン, rejected パン",
    "MERGED_THOUGH_APART, name そば 蕎麦, apart 蕎麦 そば"
  })
  void eachFaultIsFoundOnce(Faults.Type type, String one, String another) {
    assertEquals(
        List.of(type),
        Faults.of(vocabulary(one, another)).stream().map(Faults.Fault::type).toList());
  }

  @Test
  void mendingLeavesNoFault() {
    for (int seed = 0; seed < 500; seed++) {
      Vocabulary faulty = new RandomKitchen(seed).faulty(12);
      assertEquals(List.of(), Faults.of(Edit.mend().appliedTo(faulty)), "seed " + seed);
    }
  }

  @Test
  void theStarterIsSoundAndStoredAsItWouldBeSaved() {
    Vocabulary starter = DictionaryKind.DISHES.starter();
    assertEquals(List.of(), Faults.of(starter));
    assertEquals(DictionaryText.of(starter), DictionaryKind.DISHES.starterText());
  }
}
