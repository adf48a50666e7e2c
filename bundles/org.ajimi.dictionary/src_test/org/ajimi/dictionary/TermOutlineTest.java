package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TermOutlineTest {
  private final DictionarySnapshot dishes =
      snapshot(
          "name 丼",
          "name 牛丼",
          "name ぎゅうどん 牛丼",
          "name 天丼",
          "name 飴",
          "name うどん",
          "broader 牛丼 丼",
          "broader 天丼 丼",
          "broader 丼 飯",
          "broader うどん 麺");

  private List<String> outline(Set<String> open, String text) {
    return TermOutline.of(dishes, open, Map.of("麺", 3, "飯", 2), text).stream()
        .map(row -> "-".repeat(row.depth()) + row.term())
        .toList();
  }

  @Test
  void onlyOpenTermsShowWhatIsUnderThem() {
    assertEquals(List.of("麺", "飯", ""), outline(Set.of("丼"), ""));
    assertEquals(
        List.of("麺", "飯", "-丼", "--天丼", "--牛丼", "", "-飴"), outline(Set.of("飯", "丼", ""), ""));
  }

  @Test
  void aTextOpensTheWayToItsTermsAlone() {
    assertEquals(List.of("飯", "-丼", "--牛丼"), outline(Set.of(), "ギュウ"));
    assertEquals(List.of("", "-飴"), outline(Set.of(), "飴"));
  }
}
