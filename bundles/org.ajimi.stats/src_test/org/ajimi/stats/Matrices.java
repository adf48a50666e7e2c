package org.ajimi.stats;

/** Confusion matrices of coded labels, and their kappas on evenly spaced categories. */
final class Matrices {
  private Matrices() {}

  /** From two annotators' labels for the same items. A negative label is a missing one. */
  static ConfusionMatrix ofLabels(int categories, int[] first, int[] second) {
    int[] cells = new int[categories * categories];
    for (int i = 0; i < first.length; i++) {
      if (first[i] >= 0 && second[i] >= 0) {
        cells[first[i] * categories + second[i]]++;
      }
    }
    return ConfusionMatrix.ofCounts(categories, cells);
  }

  static Coefficient linearKappa(ConfusionMatrix matrix) {
    return matrix.kappa(AgreementWeights.linear(AgreementWeights.ranks(matrix.categories())));
  }

  static Coefficient quadraticKappa(ConfusionMatrix matrix) {
    return matrix.kappa(AgreementWeights.quadratic(AgreementWeights.ranks(matrix.categories())));
  }
}
