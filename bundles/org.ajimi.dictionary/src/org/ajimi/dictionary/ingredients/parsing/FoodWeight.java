package org.ajimi.dictionary.ingredients.parsing;

import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalDouble;
import org.ajimi.dictionary.ingredients.lines.Amount;
import org.ajimi.dictionary.ingredients.lines.Measure;
import org.ajimi.dictionary.ingredients.lines.Unit;

/**
 * What is known of one food's weight.
 *
 * @param grams of one of each unit; {@link Unit#ML} gives the density and {@link Unit#CM} the
 *     weight by length
 */
record FoodWeight(Map<Unit, Double> grams) {
  static final FoodWeight UNKNOWN = new FoodWeight(Map.of());

  /** How far an author may round in converting. */
  private static final double ROUNDING = 0.2;

  boolean comesInPieces() {
    return grams.containsKey(Unit.PIECE);
  }

  /** With what the other knows besides. */
  FoodWeight or(FoodWeight other) {
    Map<Unit, Double> both = new EnumMap<>(Unit.class);
    both.putAll(other.grams);
    both.putAll(grams);
    return new FoodWeight(both);
  }

  /** For a kind of this food that may come in any size. */
  FoodWeight densityOnly() {
    return grams.containsKey(Unit.ML)
        ? new FoodWeight(Map.of(Unit.ML, grams.getOrDefault(Unit.ML, 0.0)))
        : UNKNOWN;
  }

  /** A weight that the author gives counts before any from the table. */
  OptionalDouble grams(Amount amount) {
    Measure measure = amount.measure();
    boolean sized = measure.unit().kind() == Unit.Kind.COUNT;
    double own = grams(measure) * (sized ? amount.pieceSize() : 1);
    double stated =
        amount
            .equivalent()
            .filter(it -> measure.unit().kind() != Unit.Kind.MASS || converts(it, measure))
            .map(this::grams)
            .orElse(0.0);
    double total = (stated > 0 ? stated : own) / amount.sharedBy();
    return total > 0 ? OptionalDouble.of(total) : OptionalDouble.empty();
  }

  /** As in 24 oz (700 g). A mass that is far off is of something else, such as one piece. */
  private boolean converts(Measure metric, Measure imperial) {
    return (imperial.unit() == Unit.OZ || imperial.unit() == Unit.LB)
        && (metric.unit() == Unit.G || metric.unit() == Unit.KG)
        && Math.abs(grams(metric) / grams(imperial) - 1) <= ROUNDING;
  }

  /** Zero if unknown. */
  private double grams(Measure measure) {
    Unit unit = measure.unit();
    double each =
        switch (unit.kind()) {
          case MASS, TRACE -> 1;
          case VOLUME -> grams.getOrDefault(Unit.ML, isForLiquids(unit) ? 1.0 : 0.0);
          case LENGTH -> grams.getOrDefault(Unit.CM, 0.0);
          case COUNT -> grams.getOrDefault(unit, 0.0);
        };
    return measure.middle() * unit.size() * each;
  }

  /** Whatever is measured in these weighs about as much as water. Spoons and cups hold anything. */
  private static boolean isForLiquids(Unit unit) {
    return switch (unit) {
      case ML, CL, DL, L, FL_OZ, JIGGER, SHOT, LADLE, GALLON -> true;
      default -> false;
    };
  }
}
