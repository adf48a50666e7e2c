package org.ajimi.evaluation.checks;

import org.ajimi.dictionary.ingredients.clusters.Readings;

/** The key by which the checks compare names of foods. */
final class Spoken {
  private Spoken() {}

  static String of(String written) {
    return Readings.spoken(written);
  }
}
