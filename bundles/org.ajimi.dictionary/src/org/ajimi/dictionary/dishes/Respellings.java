package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ajimi.text.KanaNormaliser;

/** The ways in which titles write a modifier, by the groups of phrases.txt: ごま味噌, ゴマみそ. */
final class Respellings {
  /** Beyond this many, the rest of a word is left as it is. */
  private static final int MOST = 64;

  private static final Map<String, List<String>> GROUPS = groups();
  private static final int LONGEST =
      GROUPS.keySet().stream().mapToInt(String::length).max().orElse(0);

  private Respellings() {}

  private static Map<String, List<String>> groups() {
    Map<String, List<String>> groups = new HashMap<>();
    for (String written : PhraseWords.section("spellings")) {
      Set<String> words = new LinkedHashSet<>(List.of(written.split("=")));
      words.addAll(words.stream().map(KanaNormaliser::katakana).toList());
      List<String> group = List.copyOf(words);
      group.forEach(word -> groups.put(word, group));
    }
    return groups;
  }

  /** The word itself is among them. */
  static List<String> of(String word) {
    List<String> starts = List.of("");
    int at = 0;
    while (at < word.length()) {
      int end = Math.min(word.length(), at + LONGEST);
      while (end > at + 1 && !GROUPS.containsKey(word.substring(at, end))) {
        end--;
      }
      List<String> own = List.of(word.substring(at, end));
      List<String> longer = new ArrayList<>();
      for (String piece : starts.size() > MOST ? own : GROUPS.getOrDefault(own.get(0), own)) {
        starts.forEach(start -> longer.add(start.concat(piece)));
      }
      starts = longer;
      at = end;
    }
    return starts;
  }
}
