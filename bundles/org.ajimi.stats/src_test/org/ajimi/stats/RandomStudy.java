package org.ajimi.stats;

import java.util.Random;

/** Annotators who mostly find an item's true category, and otherwise guess. */
final class RandomStudy {
  private RandomStudy() {}

  static int[][] labels(Random random, int items, int annotators, int categories, double missing) {
    int[][] labels = new int[items][annotators];
    for (int[] item : labels) {
      int truth = Math.min(random.nextInt(categories), random.nextInt(categories));
      for (int annotator = 0; annotator < annotators; annotator++) {
        int label = random.nextDouble() < 0.6 ? truth : random.nextInt(categories);
        item[annotator] = random.nextDouble() < missing ? -1 : label;
      }
    }
    return labels;
  }
}
