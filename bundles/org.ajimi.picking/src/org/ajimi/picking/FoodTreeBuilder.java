package org.ajimi.picking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.NameHeads;

/**
 * Places foods in a {@link FoodTree}: where the dictionary has them, or else under the food that
 * their {@link NameHeads} name.
 */
final class FoodTreeBuilder {
  /** A dried, pickled or ground food is another food than the fresh one. */
  private static final Pattern PRESERVED =
      Pattern.compile(
          "干|乾燥|ドライ|凍み|漬|燻製|缶|\\b(?:dried|dehydrated|pickled|candied|ground|salted)\\b");

  private static final Set<FoodRole> FRESH =
      Set.of(FoodRole.MEAT_OR_FISH, FoodRole.VEGETABLE, FoodRole.FRUIT_OR_SWEET);

  /** Lists name these among the ingredients. They count as staples. */
  private static final Pattern UTENSIL =
      Pattern.compile(
          "(?:楊枝|ようじ|竹串|ホイル|^(?:サラン)?ラップ|クッキングシート|ペーパータオル|キッチンペーパー|(?:ポリ|ビニール|保存)袋|ジップロック|アルミケース"
              + "|\\b(?:toothpick|skewer|foil|parchment(?: paper)?|twine|string|plastic wrap|thermometer|cheesecloth|pan|ramekin)s?)$");

  private final IngredientVocabulary vocabulary;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Map<Integer, FoodRole> named = new HashMap<>();

  /** Its parents and roles are filled in here. */
  private final FoodTree draft;

  /** Each group has the spellings of one food, first the one that it goes by. */
  FoodTreeBuilder(List<List<String>> known, DictionarySnapshot dictionary) {
    vocabulary = new IngredientVocabulary(dictionary);
    List<List<String>> groups = new ArrayList<>();
    known.forEach(group -> groups.add(withSynonyms(group)));
    for (int food = 0; food < groups.size(); food++) {
      for (String name : groups.get(food)) {
        numbers.putIfAbsent(DictionaryLine.key(name), food);
      }
    }
    for (String term : dictionary.hierarchy().terms()) {
      if (number(term).isEmpty()) {
        numbers.put(DictionaryLine.key(term), groups.size());
        groups.add(withSynonyms(List.of(term)));
      }
    }
    draft = unplaced(groups);
    for (FoodRole role : FoodRole.values()) {
      role.terms.forEach(term -> draft.find(term).ifPresent(food -> named.put(food, role)));
    }
  }

  private List<String> withSynonyms(List<String> group) {
    Stream<String> synonyms =
        group.stream()
            .flatMap(name -> vocabulary.find(name).stream())
            .flatMap(canonical -> vocabulary.dictionary().group(canonical).stream());
    return Stream.concat(group.stream(), synonyms).distinct().toList();
  }

  private static FoodTree unplaced(List<List<String>> groups) {
    List<String> spellings = new ArrayList<>();
    int[] starts = new int[groups.size() + 1];
    for (int food = 0; food < groups.size(); food++) {
      groups.get(food).stream().map(FoodTree::spelling).distinct().forEach(spellings::add);
      starts[food + 1] = spellings.size();
    }
    int[] parents = new int[groups.size()];
    Arrays.fill(parents, FoodTree.NONE);
    List<String> names = groups.stream().map(group -> group.get(0)).toList();
    return new FoodTree(names, parents, new int[groups.size()], new BitSet(), spellings, starts);
  }

  FoodTree build() {
    BitSet guessed = draft.guessed;
    for (int food = 0; food < draft.size(); food++) {
      String name = vocabulary.canonical(draft.names.get(food));
      Optional<String> broader = vocabulary.dictionary().hierarchy().broader(name);
      place(food, broader.flatMap(this::number).stream().mapToInt(it -> it));
      guessed.set(
          food,
          broader.isEmpty() && !named.containsKey(food) && !vocabulary.dictionary().contains(name));
    }
    guessed.stream().forEach(food -> place(food, draft.heads(draft.names.get(food))));
    Arrays.setAll(draft.roles, food -> role(food).ordinal());
    BitSet distinct = draft.findAll(FoodTerms.DISTINCT);
    int[] others =
        IntStream.range(0, draft.size())
            .filter(food -> distinct.get(food) || isAnotherFood(food))
            .toArray();
    Arrays.stream(others).forEach(food -> draft.parents[food] = FoodTree.NONE);
    return new FoodTree(
        draft.names, draft.parents, draft.roles, guessed, draft.spellings, draft.spellingStarts);
  }

  /** Whether the food has only its role from the one above it. */
  private boolean isAnotherFood(int food) {
    int parent = draft.parents[food];
    return parent != FoodTree.NONE
        && (isPreserved(food) && !isPreserved(parent)
            || draft.guessed.get(food) && draft.isCompound(draft.names.get(food), parent));
  }

  private boolean isPreserved(int food) {
    return FRESH.contains(draft.role(food)) && PRESERVED.matcher(draft.names.get(food)).find();
  }

  /** Under the first of these that makes no cycle. */
  private void place(int food, IntStream parents) {
    draft.parents[food] =
        parents
            .filter(parent -> draft.lineage(parent).noneMatch(it -> it == food))
            .findFirst()
            .orElse(FoodTree.NONE);
  }

  /** A kind of a staple is none, unless it is named or differs only in state: fine sea salt. */
  private FoodRole role(int food) {
    String name = draft.names.get(food);
    if (UTENSIL.matcher(name).find()) {
      return FoodRole.STAPLE;
    }
    FoodRole role =
        draft
            .lineage(food)
            .filter(named::containsKey)
            .mapToObj(named::get)
            .findFirst()
            .orElse(FoodRole.OTHER);
    if (role != FoodRole.STAPLE || named.containsKey(food)) {
      return role;
    }
    boolean plain =
        draft.guessed.get(food)
            && named.containsKey(draft.parents[food])
            && !vocabulary.ancestors(name).isEmpty();
    return plain ? role : FoodRole.SPICE;
  }

  private Optional<Integer> number(String term) {
    return Optional.ofNullable(numbers.get(DictionaryLine.key(term)));
  }
}
