package org.ajimi.generation.picking;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.generation.picking.Logistic.Example;
import org.ajimi.generation.picking.Trial.Puzzle;

/**
 * Weighs the {@link Clues}. It learns how from the corpus itself: it holds recipes out, adds from
 * none to six names to each, at random or from another recipe, and fits a regression that tells
 * those from the recipe's own.
 */
record Judge(Logistic regression) {
  /** F is highest when a name is kept from about half of F on. */
  static final double KEEP_FROM = 0.45;

  /** Fewer recipes than this say too little to drop a name that the cook asked about. */
  static final int LEAST_RECIPES = 5;

  private static final int PRACTICE_RECIPES = 4000;
  private static final int FOLDS = 5;

  /** The number of added names is the sum of two throws, each from 0 to one less than this. */
  private static final int DIE = 4;

  private static final int LONGEST_RECIPE = 20;
  private static final int SHORTEST_RECIPE = 4;
  private static final double PROPORTIONAL_SHARE = 0.1;
  private static final double BORROWED_SHARE = 0.15;

  static boolean canJudge(int recipes) {
    return recipes >= LEAST_RECIPES;
  }

  /** For each name, the probability that it belongs with the others. */
  double[] fits(Clues clues) {
    return IntStream.range(0, clues.company.lift.length)
        .mapToDouble(i -> regression.probability(clues.of(i)))
        .toArray();
  }

  /** The best fit is always kept, so that the cook is left with something. */
  static boolean keeps(Query query, double[] fits, int i, double leastFit) {
    return fits[i] >= Math.min(leastFit, Arrays.stream(fits).max().orElseThrow())
        || !canJudge(query.count(i));
  }

  /** The same bags always give the same judge. No more than a fifth is held out at a time. */
  static Judge learn(Bags bags, Kin kin, Progress progress) {
    List<Integer> order =
        Trial.shuffled(bags, 0, "practice").stream()
            .filter(r -> bags.size(r) >= SHORTEST_RECIPE && bags.size(r) <= LONGEST_RECIPE)
            .limit(PRACTICE_RECIPES)
            .toList();
    int fold = Math.max(1, bags.slots() / FOLDS);
    var random = new Random(0);
    List<Example> examples = new ArrayList<>();
    for (int from = 0; from < order.size(); from += fold) {
      var trial =
          new Trial(bags, order.subList(from, Math.min(order.size(), from + fold)), progress);
      List<Puzzle> puzzles =
          trial.recipes.stream()
              .filter(recipe -> recipe.length > 1)
              .flatMap(recipe -> practice(trial, recipe, random).stream())
              .toList();
      progress.begin(say("Learning what goes together", "材料の相性を学習中"), puzzles.size());
      trial.solve(
          puzzles, (puzzle, query) -> examples(puzzle, query, kin), examples::addAll, progress);
    }
    return new Judge(Logistic.fit(examples, Clues.COUNT));
  }

  private static Optional<Puzzle> practice(Trial trial, int[] recipe, Random random) {
    int added = random.nextInt(DIE) + random.nextInt(DIE);
    double kind = random.nextDouble();
    if (kind < BORROWED_SHARE) {
      int[] other = trial.recipes.get(random.nextInt(trial.recipes.size()));
      return Optional.of(Puzzle.of(recipe, Arrays.stream(other), added));
    }
    Noise noise = kind < BORROWED_SHARE + PROPORTIONAL_SHARE ? Noise.PROPORTIONAL : Noise.UNIFORM;
    return trial.puzzle(recipe, added, noise, random);
  }

  private static List<Example> examples(Puzzle puzzle, Query query, Kin kin) {
    var clues = new Clues(query, kin);
    return IntStream.range(0, query.size())
        .filter(i -> canJudge(query.count(i)))
        .mapToObj(i -> new Example(clues.of(i), i < puzzle.own()))
        .toList();
  }
}
