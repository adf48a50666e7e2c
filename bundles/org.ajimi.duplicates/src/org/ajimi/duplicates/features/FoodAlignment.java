package org.ajimi.duplicates.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Two recipes' foods, each paired with at most one of the other's, the most alike first. Its
 * measures do not depend on how the amounts were scaled.
 */
final class FoodAlignment {
  /** What the food at a place in a list counts for. */
  interface Weight {
    double of(FoodList list, int at);
  }

  /** The weight of each recipe's foods, and how much of each the other has. */
  record Shares(double first, double second, double ofFirst, double ofSecond) {
    /** The share that is matched of whichever recipe is matched worse. */
    double least() {
      return Math.min(ofFirst / first, ofSecond / second);
    }

    double logShared() {
      return Math.log1p((ofFirst + ofSecond) / 2);
    }

    /** 1 if nothing is added or dropped, a half if one is, and so on. */
    double kept() {
      return 1 / (1 + Math.max(first - ofFirst, second - ofSecond));
    }
  }

  private record Link(int first, int second, double likeness, double bulk) {}

  private static final Comparator<Link> BEST_FIRST =
      Comparator.comparingDouble(Link::likeness).thenComparingDouble(Link::bulk).reversed();

  private final FoodList first;
  private final FoodList second;
  private final List<Link> links = new ArrayList<>();

  /** The logarithms of the ratios of grams, for the paired foods that have them in both. */
  private final double[] ratios;

  /** Neither list may be empty. */
  FoodAlignment(FoodList first, FoodList second) {
    this.first = first;
    this.second = second;
    boolean[] firstTaken = new boolean[first.size()];
    boolean[] secondTaken = new boolean[second.size()];
    double[] known = new double[first.size()];
    int count = 0;
    for (Link link : possibleLinks(first, second)) {
      if (!firstTaken[link.first] && !secondTaken[link.second]) {
        firstTaken[link.first] = true;
        secondTaken[link.second] = true;
        links.add(link);
        known[count] = Math.log(first.grams()[link.first] / second.grams()[link.second]);
        count += Double.isFinite(known[count]) ? 1 : 0;
      }
    }
    ratios = Arrays.copyOf(known, count);
  }

  private static List<Link> possibleLinks(FoodList first, FoodList second) {
    List<Link> possible = new ArrayList<>();
    for (int i = 0; i < first.size(); i++) {
      for (int j = 0; j < second.size(); j++) {
        double likeness = first.foods().get(i).likeness(second.foods().get(j));
        if (likeness > 0) {
          possible.add(new Link(i, j, likeness, first.bulk(i) * second.bulk(j)));
        }
      }
    }
    possible.sort(BEST_FIRST);
    return possible;
  }

  Shares shares(Weight weight) {
    double ofFirst = 0;
    double ofSecond = 0;
    for (Link link : links) {
      ofFirst += link.likeness * weight.of(first, link.first);
      ofSecond += link.likeness * weight.of(second, link.second);
    }
    return new Shares(total(first, weight), total(second, weight), ofFirst, ofSecond);
  }

  private static double total(FoodList list, Weight weight) {
    double total = 0;
    for (int at = 0; at < list.size(); at++) {
      total += weight.of(list, at);
    }
    return total;
  }

  /** How much of the two recipes' bulk is in common, where a swapped food counts in full. */
  double composition() {
    double firstBulk = total(first, FoodList::bulk);
    double secondBulk = total(second, FoodList::bulk);
    double shared = 0;
    for (Link link : links) {
      shared += Math.min(first.bulk(link.first) / firstBulk, second.bulk(link.second) / secondBulk);
    }
    return shared;
  }

  /**
   * The share of the weighed foods whose grams agree at the scale that suits most, not counting the
   * one that sets the scale. Empty unless each recipe weighs two.
   *
   * @param tolerance how far two ratios lie apart, as a logarithm, when they half agree
   */
  OptionalDouble agreement(double tolerance) {
    if (first.weighed() < 2 || second.weighed() < 2) {
      return OptionalDouble.empty();
    }
    double best = 1;
    for (double scale : ratios) {
      double agreed = 0;
      for (double ratio : ratios) {
        double far = (ratio - scale) / tolerance;
        agreed += 1 / (1 + far * far);
      }
      best = Math.max(best, agreed);
    }
    return OptionalDouble.of((best - 1) / ((first.weighed() + second.weighed()) / 2.0 - 1));
  }
}
