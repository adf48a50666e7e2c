package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Io;
import org.ajimi.dictionary.dishes.DishTerm.Role;

/** The words of phrases.txt. */
final class PhraseWords {
  private static final Map<String, List<String>> SECTIONS = read();
  private static final Set<String> VAGUE = Set.copyOf(section("vague"));
  private static final ReversedTrie VAGUE_ENDINGS = new ReversedTrie(section("vague-ending"));

  static final List<DishTerm> TERMS =
      Stream.of(
              terms("no-dish", Role.NO_DISH),
              terms("technique", Role.TECHNIQUE),
              terms("likeness", Role.LIKENESS),
              terms("tail", Role.TAIL))
          .flatMap(List::stream)
          .toList();

  private static final Set<String> KNOWN =
      TERMS.stream().map(DishTerm::spelling).collect(Collectors.toSet());

  private PhraseWords() {}

  /** Whether the word is listed as something other than a dish. */
  static boolean knows(String word) {
    return KNOWN.contains(word);
  }

  /** A name's term under the default method. */
  static DishTerm name(String name, String dish) {
    String spelling = NormalisedTitle.of(name);
    boolean vague =
        VAGUE.contains(spelling)
            || VAGUE_ENDINGS.longest(spelling.toCharArray(), 0, spelling.length())
                != ReversedTrie.NONE;
    return new DishTerm(spelling, vague ? Role.VAGUE : Role.DISH, name, dish);
  }

  private static List<DishTerm> terms(String section, Role role) {
    return section(section).stream().map(word -> new DishTerm(word, role, word, "")).toList();
  }

  private static List<String> section(String name) {
    return SECTIONS.getOrDefault("[" + name + "]", List.of());
  }

  private static Map<String, List<String>> read() {
    Map<String, List<String>> sections = new HashMap<>();
    List<String> words = new ArrayList<>();
    for (String line : Io.resourceText(PhraseWords.class, "phrases.txt").lines().toList()) {
      if (line.startsWith("[")) {
        words = sections.computeIfAbsent(line, heading -> new ArrayList<>());
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        words.addAll(List.of(line.split(" ")));
      }
    }

    return sections;
  }
}
