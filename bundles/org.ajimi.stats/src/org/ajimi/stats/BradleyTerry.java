package org.ajimi.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The maximum-likelihood strengths of the Bradley-Terry model, in which i beats j with the odds
 * exp(strength i - strength j). Found by the fixed-point iteration of Newman (2023).
 */
public final class BradleyTerry {
  private static final int MOST_ROUNDS = 10_000;
  private static final double SETTLED = 1e-10;

  private BradleyTerry() {}

  /**
   * Strengths whose mean is 0. There are none if some players never lost to the rest.
   *
   * @param wins how often the row beat the column; a tie is half a win for each
   */
  public static Optional<double[]> strengths(double[][] wins) {
    if (!isConnected(wins)) {
      return Optional.empty();
    }
    double[] worth = new double[wins.length];
    Arrays.fill(worth, 1);
    double change = wins.length < 2 ? 0 : 1;
    for (int round = 0; round < MOST_ROUNDS && change > SETTLED; round++) {
      change = 0;
      for (int player = 0; player < worth.length; player++) {
        double next = improved(wins, worth, player);
        change = Math.max(change, Math.abs(next / worth[player] - 1));
        worth[player] = next;
      }
    }
    double mean = Arrays.stream(worth).map(Math::log).average().orElse(0);
    return Optional.of(Arrays.stream(worth).map(it -> Math.log(it) - mean).toArray());
  }

  private static double improved(double[][] wins, double[] worth, int player) {
    double won = 0;
    double lost = 0;
    for (int other = 0; other < worth.length; other++) {
      if (other != player) {
        won += wins[player][other] * worth[other] / (worth[player] + worth[other]);
        lost += wins[other][player] / (worth[player] + worth[other]);
      }
    }
    return won / lost;
  }

  /** Whether a chain of wins leads from every player to every other. */
  private static boolean isConnected(double[][] wins) {
    List<BitSet> beaten = new ArrayList<>();
    for (double[] row : wins) {
      var reach = new BitSet();
      reach.set(beaten.size());
      IntStream.range(0, row.length).filter(other -> row[other] > 0).forEach(reach::set);
      beaten.add(reach);
    }
    for (int via = 0; via < wins.length; via++) {
      for (BitSet reach : beaten) {
        if (reach.get(via)) {
          reach.or(beaten.get(via));
        }
      }
    }
    return beaten.stream().allMatch(reach -> reach.cardinality() == wins.length);
  }
}
