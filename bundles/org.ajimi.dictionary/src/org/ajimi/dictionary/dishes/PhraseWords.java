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
  private static final ReversedTrie SERVING_ENDINGS = new ReversedTrie(section("serving-ending"));
  private static final ReversedTrie SEASONING_ENDINGS =
      new ReversedTrie(section("seasoning-ending"));

  private static final List<String[]> METHODS =
      section("method").stream().map(pair -> pair.split("=")).toList();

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

  /**
   * The other ways to name a dish that is a method and a food: 蟹の茹で方 for 茹でガニ. A food that is a
   * name, as 餃子 is, needs none.
   */
  static List<DishTerm> howTo(DishTerm term, Map<String, DishTerm> bySpelling) {
    List<DishTerm> ways = new ArrayList<>();
    for (String[] method : METHODS) {
      if (term.isFullName()
          && term.name().equals(term.dish())
          && term.spelling().startsWith(method[0])) {
        for (String food : Respellings.of(term.spelling().substring(method[0].length()))) {
          if (!bySpelling.containsKey(food)) {
            ways.add(
                new DishTerm(
                    food + method[1], term.role(), term.name(), term.dish(), term.kinds()));
          }
        }
      }
    }
    return ways;
  }

  private static Role role(String spelling, String dish, List<String> kinds) {
    if (SERVINGS.contains(spelling) || SERVINGS.contains(dish) || endsIn(dish, SERVING_ENDINGS)) {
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

  static List<String> section(String name) {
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
