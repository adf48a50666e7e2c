package org.ajimi.picking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.text.CharacterClasses;

/** Reads a cook's list as words, and finds the food of each. */
record TypedWords(IngredientNames names, FoodIndex foods) {
  private static final int LONGEST_WORD = 100;
  private static final Pattern SEPARATOR = Pattern.compile("[,、，､;；\\t\\v]");
  private static final Pattern SPACE = Pattern.compile("\\h+");

  /** Each word as typed, in order. */
  Map<String, Optional<Integer>> read(String text) {
    Map<String, Optional<Integer>> words = new LinkedHashMap<>();
    for (String word : checked(SEPARATOR.splitAsStream(text))) {
      read(word, words);
    }
    checked(words.keySet().stream());
    return words;
  }

  /**
   * The name by which picking judges a food: its own if two recipes list that, or else the nearest
   * broader one, or else the commonest narrower one.
   */
  Optional<Integer> listedName(int food) {
    FoodTree tree = foods.tree;
    return IntStream.concat(tree.family(food), tree.below(food).sorted())
        .filter(it -> it < names.names.size())
        .boxed()
        .findFirst();
  }

  Pantry.Item item(String word, int food) {
    return new Pantry.Item(word, food, ListedLines.isReady(word, foods.tree.role(food)));
  }

  private static List<String> checked(Stream<String> pieces) {
    List<String> words =
        pieces
            .map(String::strip)
            .filter(word -> !word.isEmpty())
            .limit(PickQuery.MOST_NAMES + 1)
            .toList();
    if (words.isEmpty()) {
      throw Problem.of("name at least one ingredient.", "材料を 1 つ以上入力してください。");
    }
    if (words.size() > PickQuery.MOST_NAMES) {
      throw Problem.of("name at most %d ingredients.", "材料は %d 個までにしてください。", PickQuery.MOST_NAMES);
    }
    if (words.stream().anyMatch(word -> word.length() > LONGEST_WORD)) {
      throw Problem.of(
          "an ingredient may have at most %d characters. Put commas between ingredients.",
          "材料名は %d 文字までです。材料は「、」で区切ってください。", LONGEST_WORD);
    }
    return words;
  }

  /** A word that is not a name as it stands is read as a line of a recipe: 卵 2個, 塩・こしょう. */
  private void read(String word, Map<String, Optional<Integer>> words) {
    Optional<Integer> whole = find(word);
    List<String> parts = whole.isPresent() ? List.of() : parts(word);
    if (parts.size() > 1) {
      parts.forEach(part -> words.put(part, findOrHead(part)));
    } else {
      words.put(word, parts.isEmpty() ? whole : findOrHead(parts.get(0)));
    }
  }

  private Optional<Integer> find(String word) {
    return names.find(word).or(() -> foods.tree.find(word));
  }

  private Optional<Integer> findOrHead(String name) {
    return find(name)
        .or(
            () ->
                foods
                    .tree
                    .heads(name)
                    .boxed()
                    .findFirst()
                    .filter(head -> !foods.tree.isCompound(name, head)));
  }

  private static List<String> parts(String word) {
    Stream<String> lines =
        CharacterClasses.hasJapanese(word) ? SPACE.splitAsStream(word) : Stream.of(word);
    return lines.flatMap(line -> IngredientLine.names(line).stream()).toList();
  }
}
