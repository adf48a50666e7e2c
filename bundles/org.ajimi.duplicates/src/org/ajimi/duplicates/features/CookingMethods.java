package org.ajimi.duplicates.features;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The ways of cooking that steps mention. They are sought as text, which is far quicker than by
 * words.
 */
final class CookingMethods {
  /** For each, how its words begin. The first names it. */
  private static final List<List<String>> METHODS =
      Stream.of(
              "fry,fried,揚げる,揚げて,揚げま,揚げ油",
              "saut,skillet,炒め",
              "simmer,煮",
              "steam,蒸す,蒸し",
              "boil,ゆで,茹で",
              "bake,oven,roast,焼",
              "grill,broil,グリル",
              "chill,refrigerat,冷や,冷蔵",
              "freez,冷凍,凍ら",
              "microwave,レンジ",
              "slow cook,pressure,炊",
              "marina,漬",
              "rise,発酵",
              "whip,beat,泡立",
              "blender,processor,ミキサー,プロセッサー",
              "reheat,あたため,温め")
          .map(words -> List.of(words.split(",")))
          .toList();

  private CookingMethods() {}

  /** The text must be normalised. */
  static Set<String> of(String text) {
    Set<String> found = new HashSet<>();
    for (List<String> words : METHODS) {
      if (words.stream().anyMatch(word -> beginsAWord(word, text))) {
        found.add(words.get(0));
      }
    }
    return found;
  }

  private static boolean beginsAWord(String start, String text) {
    int at = text.indexOf(start);
    while (at > 0 && isLatin(start.charAt(0)) && isLatin(text.charAt(at - 1))) {
      at = text.indexOf(start, at + 1);
    }
    return at >= 0;
  }

  private static boolean isLatin(char c) {
    return c >= 'a' && c <= 'z';
  }
}
