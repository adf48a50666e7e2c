package org.ajimi.detector.decisions;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What people's decisions add up to, for the corpus as it is now. Whatever was decided on a recipe
 * lapses once that recipe has changed or gone. Recipes are given by their numbers.
 */
public final class StandingDecisions {
  public static final StandingDecisions NONE =
      new StandingDecisions(List.of(), mark -> OptionalInt.empty());

  /** A person has put a recipe in this keeper's family, and may have accepted it as a copy. */
  public record Placement(int keeper, boolean accepted) {}

  private record Placed(RecipeMark recipe, RecipeMark keeper, boolean accepted) {}

  private final Map<Integer, Placement> placements = new HashMap<>();
  private final Map<Integer, Set<Integer>> apart = new HashMap<>();
  private final Set<String> lapsed = new TreeSet<>();

  /**
   * @param current gives the number of a recipe that is still as it was marked
   */
  public StandingDecisions(
      List<CopyDecision> decisions, Function<RecipeMark, OptionalInt> current) {
    Map<String, Placed> placed = new HashMap<>();
    Map<String, RecipeMark> latest = new HashMap<>();
    for (CopyDecision decision : decisions) {
      decision.recipes().forEach(mark -> placed.remove(mark.id()));
      if (decision.action() == CopyDecision.Action.SPLIT) {
        for (RecipeMark other : decision.others()) {
          Placed was = placed.get(other.id());
          if (was != null && decision.recipes().contains(was.keeper)) {
            placed.remove(other.id());
          }
        }
        separate(numbers(decision.recipes(), current), numbers(decision.others(), current));
      } else {
        boolean accepted = decision.action() == CopyDecision.Action.ACCEPT;
        for (RecipeMark other : decision.others()) {
          placed.put(other.id(), new Placed(other, decision.recipe(), accepted));
        }
      }
      Stream.concat(decision.recipes().stream(), decision.others().stream())
          .forEach(mark -> latest.put(mark.id(), mark));
    }
    for (Placed each : placed.values()) {
      List<Integer> both = numbers(List.of(each.recipe, each.keeper), current);
      // A keeper that has since been placed under another cannot head a family.
      if (both.size() == 2 && !placed.containsKey(each.keeper.id())) {
        placements.put(both.get(0), new Placement(both.get(1), each.accepted));
      }
    }
    latest.values().stream()
        .filter(mark -> current.apply(mark).isEmpty())
        .forEach(mark -> lapsed.add(mark.id()));
  }

  private static List<Integer> numbers(
      List<RecipeMark> marks, Function<RecipeMark, OptionalInt> current) {
    return marks.stream().flatMap(mark -> current.apply(mark).stream().boxed()).toList();
  }

  private void separate(List<Integer> strangers, List<Integer> others) {
    strangers.forEach(one -> apart.computeIfAbsent(one, any -> new HashSet<>()).addAll(others));
    others.forEach(one -> apart.computeIfAbsent(one, any -> new HashSet<>()).addAll(strangers));
  }

  /** By the recipe that was placed. No keeper is itself among them. */
  public Map<Integer, Placement> placements() {
    return Collections.unmodifiableMap(placements);
  }

  /** Those that a person has split this recipe from. */
  public Set<Integer> apartFrom(int recipe) {
    return apart.getOrDefault(recipe, Set.of());
  }

  /** Every recipe that a person has split from some other. */
  public Set<Integer> separated() {
    return Collections.unmodifiableSet(apart.keySet());
  }

  /** The ids of the recipes that have changed or gone since they were last decided on, sorted. */
  public Set<String> lapsed() {
    return Collections.unmodifiableSet(lapsed);
  }
}
