package org.ajimi.dictionary.ingredients;

import java.util.OptionalInt;
import org.ajimi.dictionary.ingredients.clusters.Method;
import org.ajimi.dictionary.ingredients.vectors.Training;

/**
 * How to train word2vec on a corpus whose size is not known yet.
 *
 * @param passes empty to leave the number to the method
 */
public record Learning(OptionalInt passes, int threads, long seed) {
  public static final Learning DEFAULT =
      new Learning(OptionalInt.empty(), Math.min(4, Runtime.getRuntime().availableProcessors()), 1);

  /** The guarded method stops after about this many names: a large corpus repeats itself. */
  private static final int ENOUGH_NAMES = 10_000_000;

  private static final int FEWEST_PASSES = 3;

  public Learning {
    new Training(passes.orElse(1), threads, seed);
  }

  /** For lists that hold so many names in all. */
  Training training(Method method, long names) {
    long enough = Math.max(FEWEST_PASSES, ENOUGH_NAMES / Math.max(1, names));
    long usual = method == Method.PUBLISHED ? Training.PUBLISHED_PASSES : enough;
    return new Training(
        passes.orElse((int) Math.min(Training.PUBLISHED_PASSES, usual)), threads, seed);
  }
}
