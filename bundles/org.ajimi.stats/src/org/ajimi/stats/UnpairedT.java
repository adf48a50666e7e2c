package org.ajimi.stats;

import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Student's two-sided t-test of two independent samples of equal variance. */
public final class UnpairedT {
  private UnpairedT() {}

  /** Empty unless the values of at least one sample differ. */
  public static OptionalDouble p(double[] first, double[] second) {
    if (DoubleStream.of(first).distinct().count() < 2
        && DoubleStream.of(second).distinct().count() < 2) {
      return OptionalDouble.empty();
    }
    double gap = Math.abs(mean(first) - mean(second));
    double spread =
        Math.sqrt((squares(first) + squares(second)) * (1.0 / first.length + 1.0 / second.length));
    return OptionalDouble.of(
        1 - Quantiles.within(Math.atan2(gap, spread), first.length + second.length - 2));
  }

  private static double mean(double[] values) {
    return DoubleStream.of(values).average().orElseThrow();
  }

  private static double squares(double[] values) {
    double mean = mean(values);
    return DoubleStream.of(values).map(value -> (value - mean) * (value - mean)).sum();
  }
}
