package org.ajimi.picking;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Memoizer;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.text.CharacterClasses;

/**
 * Finds where a title names a food: by a whole Japanese name, or by any word of an English one, as
 * Ranch Potatoes names ranch dressing mix. What the food is a kind of counts too. Any thread may
 * call.
 */
final class TitleWords {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");

  /** Cheeses, cheesy and cheese have one stem. */
  private static final Pattern ENDING = Pattern.compile("(?<=...)(?:ies|e?s|ed|e|y)$");

  /** Words of a name that do not tell the food. */
  private static final Set<String> VAGUE =
      stems(
              "a and of in with the style sauce mix fresh dried ground whole hot sweet red green"
                  + " white black yellow baby italian french roasted baked fried quick light salad")
          .collect(Collectors.toSet());

  private final Memoizer<Integer, List<String>> words;

  TitleWords(FoodTree tree) {
    words =
        new Memoizer<>(
            food -> tree.family(food).boxed().flatMap(it -> of(it, tree)).distinct().toList());
  }

  private static Stream<String> of(int food, FoodTree tree) {
    String name = tree.names.get(food);
    return CharacterClasses.hasJapanese(name)
        ? tree.spellingsOf(food).stream()
        : stems(name).filter(stem -> !VAGUE.contains(stem)).map(stem -> " " + stem + " ");
  }

  /** The form of a title in which {@link #naming} looks. */
  static String searchable(String title) {
    return CharacterClasses.hasJapanese(title)
        ? FoodTree.spelling(title)
        : stems(title).collect(Collectors.joining(" ", " ", " "));
  }

  private static Stream<String> stems(String text) {
    return BETWEEN_WORDS
        .splitAsStream(DictionaryLine.key(text))
        .map(word -> ENDING.matcher(word).replaceFirst(""));
  }

  /** The words by which the title names the food. */
  List<String> naming(int food, DishTitle title) {
    return words.of(food).stream().filter(title.searchable()::contains).toList();
  }
}
