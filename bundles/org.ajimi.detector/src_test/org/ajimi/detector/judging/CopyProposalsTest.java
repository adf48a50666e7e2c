package org.ajimi.detector.judging;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.PostingTime;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.duplicates.features.RecipePair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules of removal, on random tangles of pairs, times, labels and probabilities. */
class CopyProposalsTest {
  private static final int RECIPES = 8;
  private static final int WORLDS = 5000;
  private static final Optional<PairLabel> EXACT = Optional.of(PairLabel.EXACT);

  private static final class World {
    final List<Optional<PostingTime>> posted = new ArrayList<>();
    final int[] content;
    final Map<RecipePair, Optional<PairLabel>> opinions = new HashMap<>();
    final List<PairVerdict> verdicts = new ArrayList<>();
    final CopyProposals proposals;

    World(long seed) {
      var random = new SplittableRandom(seed);
      content = random.ints(RECIPES, 0, 3).toArray();
      for (int recipe = 0; recipe < RECIPES; recipe++) {
        int kind = random.nextInt(6);
        long day = TimeUnit.DAYS.toMillis(random.nextInt(4));
        posted.add(
            kind == 0
                ? Optional.empty()
                : Optional.of(
                    new PostingTime(kind == 1 ? day : day + random.nextInt(2), kind > 1)));
      }
      for (int count = random.nextInt(8); count > 0; count--) {
        int label = random.nextInt(4);
        opinions.put(
            PairJudge.key(anyPair(random)), Stream.of(PairLabel.values()).skip(label).findFirst());
      }
      var judge = new PairJudge(opinions, 0.5);
      for (int count = random.nextInt(25); count > 0; count--) {
        RecipePair pair = anyPair(random);
        boolean same = content[pair.recipe()] == content[pair.original()];
        verdicts.add(
            judge.verdict(pair, before(pair.original(), pair.recipe()), same, random.nextDouble()));
      }
      proposals =
          new CopyProposals(
              verdicts,
              judge,
              Comparator.<Integer>comparingLong(
                      recipe -> posted.get(recipe).map(PostingTime::millis).orElse(Long.MAX_VALUE))
                  .thenComparing(recipe -> recipe),
              pair -> false);
    }

    private static RecipePair anyPair(SplittableRandom random) {
      return new RecipePair(random.nextInt(RECIPES), random.nextInt(RECIPES));
    }

    boolean before(int first, int second) {
      return PostingTime.inCertainOrder(posted.get(first), posted.get(second));
    }

    List<Optional<PairLabel>> said(int one, int other) {
      return Stream.of(new RecipePair(one, other), new RecipePair(other, one))
          .filter(opinions::containsKey)
          .map(opinions::get)
          .toList();
    }

    boolean isRemoved(int recipe) {
      return proposals
          .of(recipe)
          .filter(each -> each.action() == CopyProposal.Action.REMOVE)
          .isPresent();
    }
  }

  /** Fails too if the worlds hardly ever bring that proposal about. */
  private static void forEvery(CopyProposal.Action action, BiPredicate<World, CopyProposal> rule) {
    int seen = 0;
    for (long seed = 0; seed < WORLDS; seed++) {
      var world = new World(seed);
      for (List<CopyProposal> group : world.proposals.groups()) {
        for (CopyProposal proposal :
            group.stream().filter(each -> each.action() == action).toList()) {
          assertTrue(rule.test(world, proposal), "seed " + seed + ": " + proposal);
          seen++;
        }
      }
    }
    assertTrue(seen > WORLDS / 10, seen + " proposals");
  }

  @Test
  void removalNeedsTheSameContentOrAnExactLabel() {
    forEvery(
        CopyProposal.Action.REMOVE,
        (world, it) ->
            world.content[it.recipe()] == world.content[it.original()]
                || world.said(it.recipe(), it.original()).contains(EXACT));
  }

  @Test
  void nothingIsRemovedAgainstAnyOtherLabel() {
    forEvery(
        CopyProposal.Action.REMOVE,
        (world, it) ->
            IntStream.of(it.original(), it.kept())
                .allMatch(
                    other -> world.said(it.recipe(), other).stream().allMatch(EXACT::equals)));
  }

  @Test
  void whatIsRemovedLeavesAnEarlierRecipeInItsPlace() {
    forEvery(
        CopyProposal.Action.REMOVE,
        (world, it) -> !world.isRemoved(it.kept()) && world.before(it.kept(), it.recipe()));
  }

  @ParameterizedTest
  @EnumSource(names = {"REMOVE", "LOWER"})
  void onlyTheCertainlyLaterRecipeSuffers(CopyProposal.Action action) {
    forEvery(action, (world, it) -> world.before(it.original(), it.recipe()));
  }

  @ParameterizedTest
  @EnumSource
  void theFirstOfAGroupIsNeverTouchedAndNorIsAPairCalledDistinct(CopyProposal.Action action) {
    forEvery(
        action,
        (world, it) ->
            world.proposals.of(it.first()).isEmpty()
                && !world
                    .said(it.recipe(), it.original())
                    .contains(Optional.of(PairLabel.DISTINCT)));
  }

  @Test
  void aSettledLabelOverridesModelAndContentAndEveryPlainCopyIsRemoved() {
    for (long seed = 0; seed < WORLDS; seed++) {
      var world = new World(seed);
      for (PairVerdict verdict : world.verdicts) {
        RecipePair pair = verdict.pair();
        for (Optional<PairLabel> said : world.said(pair.recipe(), pair.original())) {
          assertEquals(said.orElse(verdict.label()), verdict.label(), "seed " + seed);
        }
        if (world.opinions.isEmpty()
            && verdict.orderKnown()
            && world.content[pair.recipe()] == world.content[pair.original()]) {
          assertTrue(world.isRemoved(pair.recipe()), "seed " + seed);
        }
      }
    }
  }
}
