package org.ajimi.stats;

/**
 * Krippendorff's alpha, which allows any pattern of missing labels. It is written as agreements
 * rather than disagreements, for Gwet's linearised variance as in his R package irrCAC.
 */
public final class KrippendorffAlpha {
  private KrippendorffAlpha() {}

  public static Coefficient nominal(Tallies tallies) {
    return of(tallies, Weights.NOMINAL);
  }

  /**
   * For categories coded in order. Krippendorff's ordinal distance is that between mid-ranks; the
   * interval treats those as fixed.
   */
  public static Coefficient ordinal(Tallies tallies) {
    double[] shares = tallies.sharesOfLabels();
    double[] midRanks = new double[shares.length];
    double below = 0;
    for (int category = 0; category < shares.length; category++) {
      midRanks[category] = below + shares[category] / 2;
      below += shares[category];
    }
    return of(tallies, Weights.quadratic(midRanks));
  }

  /** For categories that stand for the given values. */
  public static Coefficient interval(Tallies tallies, double[] values) {
    return of(tallies, Weights.quadratic(values));
  }

  private static Coefficient of(Tallies tallies, Weights weights) {
    return tallies.obstacle().orElseGet(() -> measure(tallies, weights));
  }

  private static Coefficient measure(Tallies tallies, Weights weights) {
    double[] shares = tallies.sharesOfLabels();
    double[] chances = Chance.byCategory(shares, weights);
    double chance = Chance.mean(shares, chances);
    if (chance >= 1) {
      return Coefficient.Undefined.ONE_CATEGORY;
    }
    double pooled = 0;
    for (Tallies.Group group : tallies.groups()) {
      pooled += group.items() * group.tally().size() * group.tally().agreement(weights);
    }
    pooled /= tallies.labels();
    double uncorrected = (pooled - chance) / (1 - chance);
    double meanSize = (double) tallies.labels() / tallies.items();
    double squares = 0;
    for (Tallies.Group group : tallies.groups()) {
      Tally tally = group.tally();
      double agreement = tally.agreement(weights) - pooled;
      double luck = tally.mean(chances) - chance;
      double influence =
          tally.size() / meanSize * (agreement - 2 * (1 - uncorrected) * luck) / (1 - chance);
      squares += group.items() * influence * influence;
    }
    // Krippendorff draws chance pairs without replacement, which comes to this small correction.
    double observed = pooled + (1 - pooled) / tallies.labels();
    double alpha = (observed - chance) / (1 - chance);
    return new Coefficient.Measured(observed, chance, tallies.interval(alpha, squares));
  }
}
