package org.ajimi.picking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.ingredients.NameHeads;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;

/**
 * Every food that the corpus or the ingredient dictionary names, numbered, with what each is a kind
 * of. The first numbers are those of {@link IngredientNames}.
 */
final class FoodTree {
  static final int NONE = -1;
  private static final FoodRole[] ROLES = FoodRole.values();

  final List<String> names;

  /** They form no cycle. */
  final int[] parents;

  /** Ordinals of {@link FoodRole}. */
  final int[] roles;

  /** The foods that the dictionary lacks, which are placed by their names. */
  final BitSet guessed;

  /** Every food's {@link #spelling}s, end to end, and where each food's begin. */
  final List<String> spellings;

  final int[] spellingStarts;
  private final Map<String, Integer> bySpelling = new HashMap<>();
  private final Map<Integer, List<Integer>> children = new HashMap<>();

  private final BitSet categories;

  /** Takes the arrays over. */
  FoodTree(
      List<String> names,
      int[] parents,
      int[] roles,
      BitSet guessed,
      List<String> spellings,
      int[] spellingStarts) {
    this.names = names;
    this.parents = parents;
    this.roles = roles;
    this.guessed = guessed;
    this.spellings = spellings;
    this.spellingStarts = spellingStarts;
    for (int food = 0; food < size(); food++) {
      for (String spelling : spellingsOf(food)) {
        bySpelling.putIfAbsent(spelling, food);
      }
      children.computeIfAbsent(parents[food], any -> new ArrayList<>()).add(food);
    }
    categories = findAll(FoodTerms.CATEGORIES);
  }

  BitSet findAll(List<String> terms) {
    var found = new BitSet();
    terms.forEach(term -> find(term).ifPresent(found::set));
    return found;
  }

  /** The terms' foods, and all that are {@link #below} them. */
  BitSet withKinds(List<String> terms) {
    BitSet found = findAll(terms);
    findAll(terms).stream().flatMap(this::below).forEach(found::set);
    return found;
  }

  /** The same for any kind of kana, number or spacing. */
  static String spelling(String text) {
    return Pronunciation.spelling(DictionaryLine.key(text));
  }

  int size() {
    return names.size();
  }

  FoodRole role(int food) {
    return ROLES[roles[food]];
  }

  List<String> spellingsOf(int food) {
    return spellings.subList(spellingStarts[food], spellingStarts[food + 1]);
  }

  /** Of several foods that are spelt alike, the commonest. */
  Optional<Integer> find(String name) {
    return Optional.ofNullable(bySpelling.get(spelling(name)));
  }

  /** The dictionary's foods that a name may be a kind of, the likeliest first. */
  IntStream heads(String name) {
    return NameHeads.of(DictionaryLine.key(name)).stream()
        .flatMap(head -> find(head).stream())
        .mapToInt(food -> food)
        .filter(food -> !guessed.get(food));
  }

  /** Whether another food comes before the head in a name, as in cauliflower rice. */
  boolean isCompound(String name, int head) {
    String key = DictionaryLine.key(name);
    return NameHeads.endings(key).stream()
        .filter(ending -> find(ending).equals(Optional.of(head)))
        .flatMap(ending -> find(key.substring(0, key.length() - ending.length())).stream())
        .filter(first -> !guessed.get(first) && role(first).isSubstantial())
        .anyMatch(first -> lineage(head).noneMatch(it -> it == first));
  }

  /** The food, what it is a kind of, and so on to the top. */
  IntStream lineage(int food) {
    return IntStream.iterate(food, at -> at != NONE, at -> parents[at]);
  }

  /** The food and what it is a kind of, as far as they have its role and are no category. */
  IntStream family(int food) {
    return lineage(food).takeWhile(it -> it == food || roles[it] == roles[food] && !isCategory(it));
  }

  /** Every kind of the food that has its role, at any depth. A category has none. */
  IntStream below(int food) {
    return children.getOrDefault(food, List.of()).stream()
        .filter(child -> roles[child] == roles[food] && !isCategory(food))
        .flatMapToInt(child -> IntStream.concat(IntStream.of(child), below(child)));
  }

  /** Whether the term is too general for one of its kinds to stand for another: 野菜, meat. */
  boolean isCategory(int food) {
    return categories.get(food);
  }
}
