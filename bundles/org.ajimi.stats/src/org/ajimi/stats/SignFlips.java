package org.ajimi.stats;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The two-sided permutation test of paired differences: how often random signs give a sum as far
 * from 0. For differences of one size it is the sign test, and so McNemar's exact test.
 */
public final class SignFlips {
  /** How many sets of signs are drawn where there are too many to try them all. */
  public static final int DRAWS = 49_999;

  private static final int MOST_TO_ENUMERATE = 16;

  /** Means of ratings that are equal on paper may differ in their last bits. */
  private static final double ROUNDING = 1e-9;

  private SignFlips() {}

  /** Empty if there are no pairs. */
  public static OptionalDouble p(double[] differences, long seed) {
    if (differences.length == 0) {
      return OptionalDouble.empty();
    }
    double[] sizes = Arrays.stream(differences).map(Math::abs).filter(d -> d > ROUNDING).toArray();
    if (Arrays.stream(sizes).allMatch(size -> Math.abs(size - sizes[0]) < ROUNDING)) {
      int positive = (int) Arrays.stream(differences).filter(d -> d > ROUNDING).count();
      return OptionalDouble.of(binomial(Math.min(positive, sizes.length - positive), sizes.length));
    }
    double observed = Math.abs(Arrays.stream(differences).sum()) - ROUNDING;
    if (sizes.length <= MOST_TO_ENUMERATE) {
      long all = 1L << sizes.length;
      long far = LongStream.range(0, all).filter(s -> distance(sizes, () -> s) >= observed).count();
      return OptionalDouble.of((double) far / all);
    }
    LongSupplier signs = new SplittableRandom(seed)::nextLong;
    long far = IntStream.range(0, DRAWS).filter(i -> distance(sizes, signs) >= observed).count();
    return OptionalDouble.of((far + 1.0) / (DRAWS + 1));
  }

  /** Each bit that is supplied is one sign. */
  private static double distance(double[] sizes, LongSupplier signs) {
    double sum = 0;
    long bits = 0;
    for (int i = 0; i < sizes.length; i++) {
      bits = i % Long.SIZE == 0 ? signs.getAsLong() : bits >>> 1;
      sum += sizes[i] * (1 - 2 * (bits & 1));
    }
    return Math.abs(sum);
  }

  /** In logarithms, since 2 to the power of the trials overflows past a thousand. */
  private static double binomial(int rarer, int trials) {
    double logChance = -trials * Math.log(2);
    double tail = 0;
    for (int count = 0; count <= rarer; count++) {
      tail += Math.exp(logChance);
      logChance += Math.log((trials - count) / (count + 1.0));
    }
    return Math.min(1, 2 * tail);
  }
}
