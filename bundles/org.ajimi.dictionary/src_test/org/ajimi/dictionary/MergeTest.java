package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomKitchen.vocabulary;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MergeTest {
  private static Vocabulary merged(
      Vocabulary base, Vocabulary ours, Vocabulary theirs, boolean concede) {
    var merge = new Merge(base, ours, theirs);
    return merge.edit("", concede ? merge.conflicts() : List.of()).appliedTo(ours);
  }

  private static Map<String, String> meaning(Vocabulary vocabulary) {
    return vocabulary.statements().stream()
        .collect(
            Collectors.toMap(
                Statement::subject, line -> line.verb() + Statement.key(line.other())));
  }

  @Test
  void anyTwoCopiesMergeSoundlyEitherWay() {
    for (int seed = 0; seed < 150; seed++) {
      var kitchen = new RandomKitchen(seed);
      Vocabulary base = kitchen.edited(Vocabulary.EMPTY, 30);
      Vocabulary ours = kitchen.edited(base, 20);
      Vocabulary theirs = kitchen.edited(base, 20);
      String which = "seed " + seed;
      assertEquals(meaning(theirs), meaning(merged(base, base, theirs, false)), which);
      assertEquals(ours, merged(base, ours, base, true), which);
      for (Vocabulary common : List.of(base, Vocabulary.EMPTY)) {
        assertEquals(List.of(), Faults.of(merged(common, ours, theirs, true)), which);
        assertEquals(List.of(), Faults.of(merged(common, ours, theirs, false)), which);
      }
      Vocabulary union = merged(Vocabulary.EMPTY, ours, theirs, false);
      assertTrue(union.statements().containsAll(ours.statements()), which);
    }
  }

  @Test
  void aRemovalCarriesOverOnlyWithTheCommonCopy() {
    Vocabulary base = vocabulary("name パン", "name 丼");
    Vocabulary ours = vocabulary("name パン", "name 丼", "name 鍋", "name 簡単");
    Vocabulary theirs = vocabulary("name パン", "name 汁", "rejected 簡単");
    assertEquals(
        List.of("簡単"),
        new Merge(base, ours, theirs).conflicts().stream().map(Merge.Conflict::name).toList());
    assertEquals(
        vocabulary("name パン", "name 鍋", "name 汁", "rejected 簡単"), merged(base, ours, theirs, true));
    assertTrue(merged(Vocabulary.EMPTY, ours, theirs, true).contains("丼"));
  }

  @Test
  void changesThatWouldMakeACycleAreAConflict() {
    Vocabulary base = vocabulary("name そば", "name 蕎麦");
    Vocabulary ours = vocabulary("name そば 蕎麦", "name 蕎麦");
    Vocabulary theirs = vocabulary("name そば", "name 蕎麦 そば");
    assertEquals(1, new Merge(base, ours, theirs).conflicts().size());
    assertEquals(ours, merged(base, ours, theirs, false));
    assertEquals(theirs, merged(base, ours, theirs, true));
  }
}
