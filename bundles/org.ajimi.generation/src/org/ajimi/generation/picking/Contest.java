package org.ajimi.generation.picking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.generation.picking.Trial.Puzzle;
import org.ajimi.stats.Bootstrap;

/**
 * Runs a {@link Sweep}. Whatever is learnt or tuned sees only the recipes that are not held out.
 */
final class Contest {
  private static final int SHORTEST = 5;
  private static final int LONGEST = 15;
  private static final int HELD_OUT_PART = 5;
  private static final int[] KS = {3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 45, 60, 80, 100};

  /** Puzzles made of each recipe, for each kind of noise. */
  private static final int DRAWS = 3;

  /** The cut-offs tried for the frequency baselines grow by this factor. */
  private static final double CUT_OFF_STEP = 1.2;

  private record Entry(Contender contender, OptionalInt k) {}

  private final SweepRequest request;
  private final Kin kin;
  private final Trial trial;
  private final Trial tuning;
  private final Judge judge;

  Contest(Pantry pantry, SweepRequest request, Progress progress) {
    this.request = request;
    kin = pantry.kin();
    Trial test = holdOut(pantry.bags(), "held out", request, progress);
    trial = request.validation() ? holdOut(test.rest, "validation", request, progress) : test;
    tuning = holdOut(trial.rest, "cut-off", request, progress);
    if (puzzles(trial, Noise.UNIFORM).isEmpty()) {
      throw Problem.of(
          "the corpus is too small: a sweep needs recipes of 5 to 15 ingredients to hold out, and"
              + " other names that five recipes list.",
          "コーパスが小さすぎます。材料 5〜15 個のレシピと、5 件以上のレシピで使われるほかの材料が必要です。");
    }
    judge = Judge.learn(trial.rest, kin, progress);
  }

  private static Trial holdOut(Bags bags, String purpose, SweepRequest request, Progress progress) {
    int size = Math.min(request.recipes(), bags.recipes() / HELD_OUT_PART);
    return new Trial(
        bags, Trial.shuffled(bags, request.seed(), purpose).subList(0, size), progress);
  }

  Sweep run(String stamp, Progress progress) {
    List<Sweep.Score> scores = new ArrayList<>();
    int cutOff = bestCutOff(false);
    int sparingCutOff = bestCutOff(true);
    for (Noise noise : Noise.values()) {
      List<Puzzle> puzzles = puzzles(trial, noise);
      progress.begin(noise.label(), puzzles.size());
      Map<Entry, List<Kept>> results = new LinkedHashMap<>();
      trial.solve(
          puzzles,
          (puzzle, query) -> solve(puzzle, query, cutOff, sparingCutOff),
          one ->
              one.forEach(
                  (e, kept) -> results.computeIfAbsent(e, x -> new ArrayList<>()).add(kept)),
          progress);
      results.forEach((entry, kept) -> scores.add(score(noise, entry, kept)));
    }
    int recipes = puzzles(trial, Noise.UNIFORM).size() / DRAWS;
    return new Sweep(request, stamp, recipes, trial.rest.slots(), cutOff, scores);
  }

  /** A recipe's puzzles follow one another. */
  private List<Puzzle> puzzles(Trial from, Noise noise) {
    var random = new Random(request.seed());
    List<Puzzle> puzzles = new ArrayList<>();
    for (int[] recipe : from.recipes) {
      for (int draw = 0;
          draw < DRAWS && recipe.length >= SHORTEST && recipe.length <= LONGEST;
          draw++) {
        from.puzzle(recipe, request.added(), noise, random).ifPresent(puzzles::add);
      }
    }
    return puzzles;
  }

  /** Tuned on uniformly added names, as a share of the recipes, and scaled to the trial's index. */
  private int bestCutOff(boolean sparing) {
    List<Puzzle> puzzles = puzzles(tuning, Noise.UNIFORM);
    Bags bags = tuning.rest;
    ToDoubleFunction<Double> total =
        cutOff ->
            puzzles.stream()
                .mapToDouble(
                    p -> Kept.of(p, i -> isCommon(bags.count(p.names()[i]), cutOff, sparing)).f())
                .sum();
    double best =
        Stream.iterate(1.0, cutOff -> cutOff <= bags.slots(), cutOff -> cutOff * CUT_OFF_STEP)
            .max(Comparator.comparingDouble(total))
            .orElse(1.0);
    return (int) Math.ceil(best * trial.rest.slots() / Math.max(1, bags.slots()));
  }

  private static boolean isCommon(int recipes, double cutOff, boolean sparing) {
    return recipes >= cutOff || sparing && !Judge.canJudge(recipes);
  }

  private Map<Entry, Kept> solve(Puzzle puzzle, Query query, int cutOff, int sparingCutOff) {
    Map<Entry, Kept> results = new LinkedHashMap<>();
    BiConsumer<Contender, IntPredicate> enter =
        (contender, keeps) ->
            results.put(new Entry(contender, OptionalInt.empty()), Kept.of(puzzle, keeps));
    enter.accept(Contender.EVERYTHING, i -> true);
    enter.accept(Contender.FREQUENCY, i -> isCommon(query.count(i), cutOff, false));
    enter.accept(Contender.FREQUENCY_SPARING, i -> isCommon(query.count(i), sparingCutOff, true));
    double[] fits = judge.fits(new Clues(query, kin));
    List<Query.Match> nearest = query.matches(query.nearest(KS[KS.length - 1]));
    for (int k : KS) {
      int[] votes = query.votes(nearest.subList(0, Math.min(k, nearest.size())));
      results.put(
          new Entry(Contender.NEAREST, OptionalInt.of(k)), Kept.of(puzzle, i -> votes[i] > 0));
    }
    enter.accept(Contender.LEARNT_UNSPARING, i -> fits[i] >= Judge.KEEP_FROM);
    enter.accept(Contender.LEARNT, i -> Judge.keeps(query, fits, i, Judge.KEEP_FROM));
    return results;
  }

  private Sweep.Score score(Noise noise, Entry entry, List<Kept> kept) {
    double[] byRecipe = new double[kept.size() / DRAWS];
    Arrays.setAll(byRecipe, r -> mean(kept.subList(r * DRAWS, (r + 1) * DRAWS), Kept::f));
    return new Sweep.Score(
        noise,
        entry.contender,
        entry.k,
        mean(kept, Kept::precision),
        mean(kept, Kept::recall),
        mean(kept, Kept::f),
        new Bootstrap(1000, request.seed()).mean(byRecipe));
  }

  private static double mean(List<Kept> kept, ToDoubleFunction<Kept> measure) {
    return kept.stream().mapToDouble(measure).average().orElseThrow();
  }
}
