package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.Collections;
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
  private static final ReversedTrie VAGUE_ENDINGS = new ReversedTrie(section("vague"));
  private static final Set<String> SEASONINGS = Set.copyOf(section("seasoning"));
  private static final Set<String> SERVINGS = Set.copyOf(section("serving"));
  private static final ReversedTrie SEASONING_ENDINGS =
      new ReversedTrie(section("seasoning-ending"));

  static final List<DishTerm> TERMS =
      Stream.of(
              terms("no-dish", Role.NO_DISH),
              terms("technique", Role.TECHNIQUE),
              terms("likeness", Role.LIKENESS),
              terms("use", Role.USE),
              terms("garnish", Role.GARNISH),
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
  static DishTerm name(String name, String dish, List<String> kinds) {
    String spelling = DishMethod.PHRASES.spelling(name);
    return new DishTerm(spelling, role(spelling, dish, kinds), name, dish, kinds);
  }

  private static Role role(String spelling, String dish, List<String> kinds) {
    if (SERVINGS.contains(spelling) || SERVINGS.contains(dish)) {
      return Role.SERVING;
    }
    if (VAGUE.contains(spelling) || VAGUE.contains(dish)) {
      return Role.VAGUE;
    }
    if (SEASONINGS.contains(spelling)
        || SEASONINGS.contains(dish)
        || endsIn(dish, SEASONING_ENDINGS)) {
      return Role.SEASONING;
    }
    return endsIn(dish, VAGUE_ENDINGS) && !Collections.disjoint(VAGUE, kinds)
        ? Role.COMPOUND
        : Role.DISH;
  }

  private static boolean endsIn(String dish, ReversedTrie endings) {
    return endings.longest(dish.toCharArray(), 0, dish.length()) != ReversedTrie.NONE;
  }

  private static List<DishTerm> terms(String section, Role role) {
    return section(section).stream().map(word -> DishTerm.word(word, role)).toList();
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
