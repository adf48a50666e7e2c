package org.ajimi.dictionary.dishes;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.TermHierarchy;

/**
 * A row of the tree of dishes, with its titles.
 *
 * @param depth 0 for a dish that is under no other
 * @param own how many titles have this very dish
 * @param total how many have it or one under it
 */
public record KindCount(String name, int depth, int own, int total) {
  /** Every dish and kind, each before those under it, and the commonest first among siblings. */
  public static List<KindCount> treeOf(DishCoverage coverage) {
    TermHierarchy hierarchy = coverage.extractor().snapshot().hierarchy();
    Map<String, Integer> totals = new HashMap<>();
    coverage.kinds().forEach((name, count) -> totals.put(DictionaryLine.key(name), count));
    Map<String, Integer> own = new HashMap<>();
    coverage
        .dishes()
        .forEach(dish -> own.merge(DictionaryLine.key(dish.name()), dish.count(), Integer::sum));
    BiFunction<String, Integer, KindCount> row =
        (name, depth) -> {
          String key = DictionaryLine.key(name);
          return new KindCount(name, depth, own.getOrDefault(key, 0), totals.getOrDefault(key, 0));
        };
    Comparator<KindCount> commonest =
        Comparator.comparingInt((KindCount kind) -> -kind.total).thenComparing(KindCount::name);
    // Whatever is under another comes last, and so starts a branch only if it is in a cycle.
    Deque<KindCount> waiting =
        new ArrayDeque<>(
            hierarchy.terms().stream()
                .map(name -> row.apply(name, 0))
                .sorted(
                    Comparator.comparing(
                            (KindCount kind) -> hierarchy.broader(kind.name).isPresent())
                        .thenComparing(commonest))
                .toList());
    Map<String, KindCount> tree = new LinkedHashMap<>();
    while (!waiting.isEmpty()) {
      KindCount next = waiting.pop();
      if (tree.putIfAbsent(DictionaryLine.key(next.name), next) == null) {
        hierarchy.narrower(next.name).stream()
            .map(name -> row.apply(name, next.depth + 1))
            .sorted(commonest.reversed())
            .forEachOrdered(waiting::push);
      }
    }
    return List.copyOf(tree.values());
  }
}
