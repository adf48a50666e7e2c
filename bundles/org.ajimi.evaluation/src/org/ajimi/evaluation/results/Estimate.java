package org.ajimi.evaluation.results;

import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import org.ajimi.charts.Chart;
import org.ajimi.stats.Bootstrap;
import org.ajimi.stats.Interval;
import org.ajimi.stats.Wilson;

/** A value with its 95% interval, if it has one, and the number of recipes or items behind it. */
record Estimate(double value, Optional<Interval> interval, int units) {
  static final int RESAMPLES = 10_000;

  /** The mean of one value for each recipe. */
  static Estimate mean(Collection<Double> byRecipe, long seed) {
    double[] values = byRecipe.stream().mapToDouble(Double::doubleValue).toArray();
    return new Estimate(
        Arrays.stream(values).average().orElseThrow(),
        new Bootstrap(RESAMPLES, seed).mean(values),
        values.length);
  }

  /**
   * Wilson's interval where each recipe is a plain yes or no, or all are alike; else the
   * bootstrap's, since several answers about one title are not so many independent trials.
   */
  static Estimate share(Collection<Double> byRecipe, long seed) {
    double share = byRecipe.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    return byRecipe.stream().allMatch(it -> it == 0 || it == 1) || Set.copyOf(byRecipe).size() == 1
        ? new Estimate(share, Optional.of(Wilson.of(share, byRecipe.size())), byRecipe.size())
        : mean(byRecipe, seed);
  }

  Chart.Dot dot(String name, double factor) {
    return new Chart.Dot(
        name,
        factor * value,
        factor * interval.map(Interval::low).orElse(value),
        factor * interval.map(Interval::high).orElse(value));
  }
}
