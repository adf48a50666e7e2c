package org.ajimi.picking;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.NamedCount;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.dictionary.dishes.TitleCollection;
import org.ajimi.project.Project;

/**
 * Proposes dishes and picks ingredients, by one state of a project's corpus and dictionaries. Any
 * thread may call.
 */
public final class IngredientPicker {
  public static final int MOST_WORDS = PickQuery.MOST_NAMES;

  /** How many dishes are proposed unless the caller says. */
  public static final int PROPOSALS = 5;

  private final SavedIndex index;
  private final PickingSource source;
  private final DictionaryFile dishFile;
  private final DictionarySnapshot dishes;
  private final IngredientNames names;
  private final IngredientBags bags;
  private final TypedWords typedWords;
  private final DishProposer proposer;

  private IngredientPicker(SavedIndex index, PickingSource source, Progress progress) {
    this.index = index;
    this.source = source;
    names = index.ingredients().names();
    bags = index.ingredients().bags();
    typedWords = new TypedWords(names, index.foods());
    dishFile = new DictionaryFile(source.corpus().project(), DictionaryKind.DISHES);
    dishes = dishFile.read();
    proposer =
        new DishProposer(
            index.foods(),
            TitleCollection.of(source.corpus(), source.version(), progress),
            new DishExtractor(dishes, DishMethod.PHRASES));
  }

  /** Slow the first time, and after the corpus or the ingredient dictionary has changed. */
  public static IngredientPicker open(Project project, Progress progress) {
    var source = PickingSource.of(project);
    Path file = project.cache(SavedIndex.FILE);
    SavedIndex index =
        SavedIndex.read(file, source.stamp()).orElseGet(() -> build(source, file, progress));
    if (index.ingredients().bags().slots() == 0) {
      throw Problem.of(
          "no two recipes of the corpus share an ingredient. Import recipes with ingredients first.",
          "同じ材料を使うレシピがコーパスにありません。先に材料のあるレシピを取り込んでください。");
    }
    return new IngredientPicker(index, source, progress);
  }

  private static SavedIndex build(PickingSource source, Path file, Progress progress) {
    var built = SavedIndex.build(source, progress);
    built.write(file, source.stamp());
    return built;
  }

  /** Whether {@link #open} would give the same again. It reads the database. */
  public boolean isCurrent() {
    return source.corpus().version().name().equals(source.version().name())
        && source.dictionaryFile().read().equals(source.dictionary())
        && dishFile.read().equals(dishes);
  }

  /** The ingredients that a word may be the start or a part of, with their numbers of recipes. */
  public List<NamedCount> complete(String typed, int most) {
    return names.completions(typed, most).stream()
        .map(name -> new NamedCount(names.names.get(name), bags.count(name)))
        .toList();
  }

  /** A recipe's ingredients, merged and cleaned as the index has them. */
  public List<String> namesIn(int recipe) {
    return Arrays.stream(bags.of(recipe)).mapToObj(names.names::get).toList();
  }

  /**
   * @param text ingredients, separated by commas, 、 or line breaks; Japanese ones also by spaces
   * @param nearest how many of the nearest recipes to give
   * @param proposals how many dishes to propose at most
   */
  public PickResult pick(String text, PickRule rule, int nearest, int proposals) {
    List<Pantry.Item> items = new ArrayList<>();
    Map<String, Optional<Integer>> words = typedWords.read(text);
    words.forEach((word, food) -> food.ifPresent(it -> items.add(typedWords.item(word, it))));
    boolean keepsProposed = rule instanceof PickRule.Learnt by && by.keepsProposed();
    List<Proposal> proposed = proposer.propose(items, Math.max(proposals, keepsProposed ? 1 : 0));
    List<String> needed = keepsProposed && !proposed.isEmpty() ? proposed.get(0).uses() : List.of();

    List<Integer> known =
        items.stream().flatMap(it -> typedWords.listedName(it.food()).stream()).distinct().toList();
    var query = new PickQuery(bags, known.stream().mapToInt(n -> n).toArray());
    var decisions = new PickDecisions(query, rule, index);
    List<PickVerdict> verdicts = new ArrayList<>();
    words.forEach(
        (word, food) ->
            verdicts.add(
                food.flatMap(typedWords::listedName)
                    .<PickVerdict>map(
                        name -> decisions.on(known.indexOf(name), word, needed.contains(word)))
                    .orElseGet(() -> unjudged(word, food, needed.contains(word)))));
    return new PickResult(
        verdicts,
        query.nearest(nearest).stream().map(n -> near(query, n)).toList(),
        proposed.stream().limit(proposals).toList());
  }

  /** A food that the dictionary or a single recipe names is rare, but no mistake. */
  private PickVerdict unjudged(String word, Optional<Integer> food, boolean needed) {
    FoodIndex foods = index.foods();
    return food.<PickVerdict>map(
            it ->
                PickDecisions.onRare(word, foods.tree.names.get(it), foods.bags.count(it), needed))
        .orElseGet(
            () -> new PickVerdict.Unknown(word, names.suggestion(word).map(names.names::get)));
  }

  private PickResult.NearRecipe near(PickQuery query, NeighbourRecipe neighbour) {
    PickQuery.Match match = query.match(neighbour.recipe());
    return new PickResult.NearRecipe(
        neighbour.recipe(),
        neighbour.cosine(query.size()),
        IntStream.range(0, query.size())
            .filter(match::has)
            .mapToObj(i -> names.names.get(query.names[i]))
            .toList(),
        Arrays.stream(index.foods().bags.of(neighbour.recipe()))
            .filter(food -> Arrays.stream(query.names).noneMatch(name -> name == food))
            .mapToObj(index.foods().tree.names::get)
            .toList());
  }
}
