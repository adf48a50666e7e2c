package org.ajimi.detector.judging;

import java.util.List;
import org.ajimi.duplicates.features.FeatureTable;

/**
 * How alike two recipes are, each from 0 to 1.
 *
 * @param ingredients 0 where a recipe lists none
 * @param wording of the steps; 1 where it is unknown
 * @param probability the detector's
 */
public record PairLikeness(double ingredients, double wording, double probability) {
  public static final PairLikeness SAME = new PairLikeness(1, 1, 1);

  private static final String INGREDIENTS = "ingredient_similarity";
  private static final String WORDING = "reading_similarity";
  static final List<String> FEATURES = List.of(INGREDIENTS, WORDING);

  static PairLikeness in(FeatureTable table, int row, double probability) {
    return new PairLikeness(
        table.value(row, INGREDIENTS).orElse(0), table.value(row, WORDING).orElse(1), probability);
  }
}
