package org.ajimi.detector.families;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.ajimi.detector.decisions.StandingDecisions;
import org.ajimi.duplicates.features.RecipePair;

/**
 * Deals recipes into families. People's placements come first. Every other recipe, the best first,
 * joins the family of a twin, else that of the keeper of which it is most surely a duplicate, and
 * else becomes a keeper itself. A link to a mere member brings nobody in, so no chain forms.
 */
final class FamilyGrouping {
  private final CopyGraph graph;
  private final StandingDecisions decisions;
  private final Map<Integer, Integer> keepers = new HashMap<>();
  private final Map<Integer, List<Integer>> copies = new HashMap<>();

  /** By content, and then by keeper: the first recipe of that content in that family. */
  private final Map<Integer, Map<Integer, Integer>> twins = new HashMap<>();

  /** By content: the other contents that a person has split it from. */
  private final Map<Integer, Set<Integer>> contentsApart = new HashMap<>();

  FamilyGrouping(CopyGraph graph, StandingDecisions decisions) {
    this.graph = graph;
    this.decisions = decisions;
    separateContents();
    var placements = new TreeMap<>(decisions.placements());
    placements.values().forEach(placement -> place(placement.keeper(), placement.keeper()));
    placements.forEach((recipe, placement) -> place(recipe, placement.keeper()));
    for (int recipe : graph.bestFirst()) {
      if (!keepers.containsKey(recipe)) {
        place(recipe, choice(recipe));
      }
      if (keeperOf(recipe) != recipe) {
        copies.computeIfAbsent(keeperOf(recipe), any -> new ArrayList<>()).add(recipe);
      }
    }
  }

  /** A split holds for twins too, unless it has parted twins, and so was not made by content. */
  private void separateContents() {
    Set<Integer> byContent =
        decisions.separated().stream()
            .filter(
                recipe ->
                    decisions.apartFrom(recipe).stream()
                        .noneMatch(other -> graph.content(other) == graph.content(recipe)))
            .collect(Collectors.toSet());
    for (int recipe : byContent) {
      Set<Integer> apart =
          contentsApart.computeIfAbsent(graph.content(recipe), any -> new HashSet<>());
      decisions.apartFrom(recipe).stream()
          .filter(byContent::contains)
          .forEach(other -> apart.add(graph.content(other)));
    }
  }

  private void place(int recipe, int keeper) {
    keepers.put(recipe, keeper);
    twins
        .computeIfAbsent(graph.content(recipe), any -> new LinkedHashMap<>(2))
        .putIfAbsent(keeper, recipe);
  }

  /** Gives -1 for a recipe that is not placed yet. */
  private int keeperOf(int recipe) {
    return keepers.getOrDefault(recipe, -1);
  }

  private int choice(int recipe) {
    Set<Integer> barred = new HashSet<>();
    decisions.apartFrom(recipe).forEach(other -> barred.add(keeperOf(other)));
    for (int content : contentsApart.getOrDefault(graph.content(recipe), Set.of())) {
      barred.addAll(twins.getOrDefault(content, Map.of()).keySet());
    }
    for (var twin : twins.getOrDefault(graph.content(recipe), Map.of()).entrySet()) {
      if (!barred.contains(twin.getKey()) && graph.twinLink(recipe, twin.getValue()).isPresent()) {
        return twin.getKey();
      }
    }
    return graph.links(recipe).stream()
        .filter(link -> keeperOf(link.other()) == link.other() && !barred.contains(link.other()))
        .min(CopyLink.STRONGEST_FIRST)
        .map(CopyLink::other)
        .orElse(recipe);
  }

  /** Each copy with its keeper. */
  List<RecipePair> memberships() {
    List<RecipePair> pairs = new ArrayList<>();
    copies.forEach((keeper, all) -> all.forEach(copy -> pairs.add(new RecipePair(copy, keeper))));
    return pairs;
  }

  /**
   * The pairs that could join two families. Where a link crosses from a better keeper's family to a
   * worse one's, they are that better keeper with the link's end, and with the worse keeper.
   */
  List<RecipePair> crossings() {
    Map<Integer, Integer> places = new HashMap<>();
    graph.bestFirst().forEach(recipe -> places.put(recipe, places.size()));
    List<RecipePair> pairs = new ArrayList<>();
    for (int recipe : graph.bestFirst()) {
      int own = keeperOf(recipe);
      for (CopyLink link : graph.links(recipe)) {
        int better = keeperOf(link.other());
        if (places.getOrDefault(better, 0) < places.getOrDefault(own, 0)) {
          pairs.add(new RecipePair(recipe, better));
          pairs.add(new RecipePair(own, better));
        }
      }
    }
    return pairs;
  }

  /** In the order in which their first recipes were imported. */
  List<CopyFamily> families() {
    Map<Integer, CopyFamily> byFirst = new TreeMap<>();
    copies.forEach(
        (keeper, all) ->
            byFirst.put(
                Math.min(keeper, Collections.min(all)),
                new FamilyDrops(graph, decisions, keeper, all).family()));
    return List.copyOf(byFirst.values());
  }
}
