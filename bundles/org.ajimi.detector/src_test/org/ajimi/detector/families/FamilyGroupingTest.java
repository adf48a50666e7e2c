package org.ajimi.detector.families;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.ajimi.detector.decisions.CopyDecision;
import org.ajimi.detector.decisions.RecipeMark;
import org.ajimi.detector.decisions.StandingDecisions;
import org.ajimi.detector.judging.HoldReason;
import org.ajimi.detector.judging.PairVerdict;
import org.ajimi.detector.labels.PairLabel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules of families, on random verdicts and decisions. A lower number is a better claim. */
class FamilyGroupingTest {
  private static final int RECIPES = 14;

  /** Content and titles are dealt at random, and recipes of different titles are held. */
  private static final class RandomGraph implements CopyGraph {
    final int[] contents;
    final int[] titles;
    final Map<Set<Integer>, PairLabel> labels = new HashMap<>();

    RandomGraph(SplittableRandom random) {
      contents = random.ints(RECIPES, 0, 2 * RECIPES).toArray();
      titles = random.ints(RECIPES, 0, 5).map(title -> title / 4).toArray();
      for (int left = random.nextInt(30); left > 0; left--) {
        int one = random.nextInt(RECIPES);
        int other = random.nextInt(RECIPES);
        if (contents[one] != contents[other]) {
          labels.put(Set.of(one, other), left % 4 == 0 ? PairLabel.DISTINCT : PairLabel.PARTIAL);
        }
      }
    }

    PairLabel label(int one, int other) {
      return contents[one] == contents[other]
          ? PairLabel.EXACT
          : labels.getOrDefault(Set.of(one, other), PairLabel.DISTINCT);
    }

    @Override
    public List<Integer> bestFirst() {
      return IntStream.range(0, RECIPES).boxed().toList();
    }

    @Override
    public List<CopyLink> links(int recipe) {
      return bestFirst().stream()
          .filter(other -> label(recipe, other) == PairLabel.PARTIAL)
          .flatMap(other -> verdict(recipe, other).stream())
          .toList();
    }

    @Override
    public int content(int recipe) {
      return contents[recipe];
    }

    @Override
    public Object title(int recipe) {
      return titles[recipe];
    }

    @Override
    public Optional<CopyLink> twinLink(int recipe, int other) {
      return verdict(recipe, other).filter(link -> link.label() == PairLabel.EXACT);
    }

    @Override
    public Optional<CopyLink> verdict(int recipe, int other) {
      var hold =
          Optional.of(HoldReason.DIFFERENT_DISHES).filter(any -> titles[recipe] != titles[other]);
      return Optional.of(
          new CopyLink(other, label(recipe, other), 0.9, PairVerdict.Basis.ANNOTATOR, 1, hold));
    }
  }

  static IntStream seeds() {
    return IntStream.range(0, 300);
  }

  private static List<CopyFamily> families(CopyGraph graph, List<CopyDecision> decisions) {
    var standing =
        new StandingDecisions(decisions, mark -> OptionalInt.of(Integer.parseInt(mark.id())));
    return new FamilyGrouping(graph, standing).families();
  }

  private static Map<Integer, Integer> drops(List<CopyFamily> families, DropLevel level) {
    Map<Integer, Integer> kept = new HashMap<>();
    families.stream()
        .flatMap(family -> family.copies().stream())
        .forEach(
            copy -> copy.droppedAt(level).ifPresent(it -> kept.put(copy.recipe(), it.other())));
    return kept;
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void noChainFormsAndACopyGoesOnlyForItsOwnDuplicateThatStays(int seed) {
    var graph = new RandomGraph(new SplittableRandom(seed));
    List<CopyFamily> families = families(graph, List.of());
    int[] members = families.stream().flatMapToInt(CopyFamily::recipes).toArray();
    assertEquals(members.length, IntStream.of(members).distinct().count());
    for (CopyFamily family : families) {
      for (CopyFamily.Copy copy : family.copies()) {
        assertTrue(family.keeper() < copy.recipe());
        assertTrue(
            family
                .recipes()
                .filter(twin -> graph.contents[twin] == graph.contents[copy.recipe()])
                .anyMatch(twin -> graph.label(twin, family.keeper()).isDuplicate()));
      }
    }
    for (DropLevel level : DropLevel.values()) {
      Map<Integer, Integer> drops = drops(families, level);
      drops.forEach(
          (copy, kept) -> {
            assertTrue(kept < copy && !drops.containsKey(kept));
            assertEquals(graph.titles[copy], graph.titles[kept]);
            PairLabel label = graph.label(copy, kept);
            assertTrue(level == DropLevel.EXACT ? label == PairLabel.EXACT : label.isDuplicate());
          });
      List<List<Integer>> staying =
          graph.bestFirst().stream()
              .filter(recipe -> !drops.containsKey(recipe))
              .map(recipe -> List.of(graph.contents[recipe], graph.titles[recipe]))
              .toList();
      assertEquals(staying.size(), Set.copyOf(staying).size(), "No two identical recipes stay");
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void eachDecisionHoldsWhateverCameBeforeAndWhateverTheVerdictsBecome(int seed) {
    var random = new SplittableRandom(seed);
    var graph = new RandomGraph(random);
    List<CopyDecision> decisions = new ArrayList<>();
    for (int step = 0; step < 6 && !families(graph, decisions).isEmpty(); step++) {
      List<CopyFamily> before = families(graph, decisions);
      CopyFamily family = before.get(random.nextInt(before.size()));
      int[] members = family.recipes().toArray();
      var action = CopyDecision.Action.values()[random.nextInt(3)];
      int chosen =
          members[action == CopyDecision.Action.ACCEPT ? 0 : random.nextInt(members.length)];
      List<Integer> subjects =
          action == CopyDecision.Action.SPLIT ? family.leavingWith(chosen) : List.of(chosen);
      List<Integer> others = family.recipes().boxed().filter(it -> !subjects.contains(it)).toList();
      decisions.add(new CopyDecision(action, marks(subjects), marks(others)));

      for (CopyGraph verdicts : List.of(graph, new RandomGraph(random))) {
        List<CopyFamily> after = families(verdicts, decisions);
        Optional<CopyFamily> own =
            after.stream().filter(it -> it.recipes().anyMatch(each -> each == chosen)).findAny();
        List<Integer> with = own.stream().flatMapToInt(CopyFamily::recipes).boxed().toList();
        if (action == CopyDecision.Action.SPLIT) {
          assertTrue(Collections.disjoint(with, others));
        } else {
          assertEquals(chosen, own.orElseThrow().keeper());
          for (CopyFamily.Copy copy : own.get().copies()) {
            boolean accepted =
                action == CopyDecision.Action.ACCEPT && others.contains(copy.recipe());
            assertEquals(accepted, copy.accepted());
            assertTrue(!accepted || copy.exact().orElseThrow().other() == chosen);
          }
          assertTrue(with.containsAll(others));
        }
        for (DropLevel level : DropLevel.values()) {
          Map<Integer, Integer> drops = drops(after, level);
          assertTrue(Collections.disjoint(drops.keySet(), drops.values()));
        }
      }
    }
  }

  private static List<RecipeMark> marks(List<Integer> recipes) {
    return recipes.stream().map(recipe -> new RecipeMark("" + recipe, "")).toList();
  }
}
