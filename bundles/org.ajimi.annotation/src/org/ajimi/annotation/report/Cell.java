package org.ajimi.annotation.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.OptionalDouble;
import org.ajimi.stats.Coefficient;

/**
 * One cell of a report's table.
 *
 * @param text as it is printed
 * @param number present for a number, rounded as it is printed
 * @param heat present in a heat map, with 1 the deepest
 */
record Cell(String text, OptionalDouble number, OptionalDouble heat) {
  /** Stands where a value is unknown or undefined. */
  static final Cell MISSING = text("-");

  static Cell text(String text) {
    return new Cell(ReportTable.oneLine(text), OptionalDouble.empty(), OptionalDouble.empty());
  }

  static Cell count(long count) {
    return decimal(count, 0);
  }

  static Cell decimal(double value, int digits) {
    BigDecimal rounded = BigDecimal.valueOf(value).setScale(digits, RoundingMode.HALF_UP);
    return new Cell(
        String.format(Locale.ROOT, "%,." + digits + "f", rounded),
        OptionalDouble.of(rounded.doubleValue()),
        OptionalDouble.empty());
  }

  static Cell decimal(OptionalDouble value, int digits) {
    return value.isPresent() ? decimal(value.getAsDouble(), digits) : MISSING;
  }

  /** A share from 0 to 1, for a column whose heading says "%". */
  static Cell percent(OptionalDouble share) {
    return share.isPresent() ? decimal(100 * share.getAsDouble(), 1) : MISSING;
  }

  static Cell of(Coefficient coefficient) {
    return coefficient.measured().map(it -> decimal(it.value(), 3)).orElse(MISSING);
  }

  Cell heated(double depth) {
    return new Cell(text, number, OptionalDouble.of(depth));
  }

  static Cell time(Instant time) {
    var format = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm xxx");
    return text(format.format(time.atZone(ZoneId.systemDefault())));
  }
}
