package org.ajimi.dictionary.ingredients.lines;

import java.util.OptionalDouble;

/**
 * A quantity, or a range of them, in a unit.
 *
 * @param most equals the quantity unless this is a range
 */
public record Measure(double quantity, double most, Unit unit) {
  static Measure of(double quantity, Unit unit) {
    return new Measure(quantity, quantity, unit);
  }

  /** The top of a range. */
  public OptionalDouble maximum() {
    return most > quantity ? OptionalDouble.of(most) : OptionalDouble.empty();
  }

  public double middle() {
    return (quantity + most) / 2;
  }

  /** The same numbers with another unit. */
  public Measure withUnit(Unit other) {
    return new Measure(quantity, most, other);
  }

  /** The range between the two, in this unit. Authors also write the greater first: 1/2~1/3. */
  Measure through(Measure other) {
    double end = other.quantity * other.unit.size() / unit.size();
    return new Measure(Math.min(quantity, end), Math.max(most, end), unit);
  }

  /** The sum, in this unit. */
  Measure plus(Measure other) {
    double ratio = other.unit.size() / unit.size();
    return new Measure(quantity + other.quantity * ratio, most + other.most * ratio, unit);
  }

  Measure times(Measure count) {
    return new Measure(quantity * count.quantity, most * count.most, unit);
  }
}
