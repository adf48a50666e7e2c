package org.ajimi.stats;

/** The 97.5% points that bound a two-sided 95% interval. */
final class Quantiles {
  static final double NORMAL = 1.959963984540054;

  private static final int EXPANSION_FROM = 500;

  private Quantiles() {}

  /** Student's t, for at least one degree of freedom. */
  static double student(long freedom) {
    if (freedom >= EXPANSION_FROM) {
      // Fisher's expansion in powers of 1 / freedom.
      double z = NORMAL;
      double first = (z * z * z + z) / 4;
      double second = (5 * Math.pow(z, 5) + 16 * z * z * z + 3 * z) / 96;
      return z + (first + second / freedom) / freedom;
    }
    double low = 0;
    double high = Math.PI / 2;
    for (int step = 0; step < 50; step++) {
      double angle = (low + high) / 2;
      if (within(angle, freedom) < 0.95) {
        low = angle;
      } else {
        high = angle;
      }
    }
    return Math.sqrt(freedom) * Math.tan(low);
  }

  /** P(|T| < sqrt(freedom) tan(angle)), a finite series for whole degrees of freedom. */
  static double within(double angle, long freedom) {
    boolean odd = freedom % 2 == 1;
    double cos = Math.cos(angle);
    double term = odd ? cos : 1;
    double sum = 0;
    for (long power = freedom % 2; power <= freedom - 2; power += 2) {
      sum += term;
      term *= cos * cos * (power + 1) / (power + 2);
    }
    return odd ? 2 / Math.PI * (angle + Math.sin(angle) * sum) : Math.sin(angle) * sum;
  }
}
