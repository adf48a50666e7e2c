package org.ajimi.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfusionMatrixTest {
  private static final int E = 0;
  private static final int P = 1;
  private static final int D = 2;
  private static final double CLOSE = 5e-7;

  private static Coefficient.Measured measured(Coefficient coefficient) {
    return assertInstanceOf(Coefficient.Measured.class, coefficient);
  }

  private static ConfidenceInterval interval(Coefficient coefficient) {
    return measured(coefficient).interval().orElseThrow();
  }

  @Test
  void oneCategoryHasFullAgreementButNoKappa() {
    var matrix = Matrices.ofLabels(3, new int[] {E, E}, new int[] {E, E});
    assertEquals(Coefficient.Undefined.ONE_CATEGORY, matrix.kappa());
    assertEquals(Coefficient.Undefined.ONE_CATEGORY, Matrices.quadraticKappa(matrix));
    assertEquals(OptionalDouble.of(1), matrix.observed());
  }

  @Test
  void noSharedItemsIsSaid() {
    var matrix = Matrices.ofLabels(3, new int[] {E, -1}, new int[] {-1, P});
    assertEquals(Coefficient.Undefined.NO_SHARED_ITEMS, matrix.kappa());
    assertEquals(OptionalDouble.empty(), matrix.observed());
  }

  @Test
  void weightsFollowTheDeclaredOrder() {
    var matrix =
        Matrices.ofLabels(
            3, new int[] {E, E, P, P, D, D, D, P}, new int[] {E, P, P, D, D, D, P, P});
    assertEquals(0.414634, measured(matrix.kappa()).value(), CLOSE);
    assertEquals(0.520000, measured(Matrices.linearKappa(matrix)).value(), CLOSE);
    assertEquals(0.647059, measured(Matrices.quadraticKappa(matrix)).value(), CLOSE);
  }

  @Test
  void unusedCategoriesKeepTheirPlaces() {
    var matrix = Matrices.ofLabels(5, new int[] {0, 1, 4, 4, 1, 0}, new int[] {1, 1, 4, 1, 0, 0});
    assertEquals(0.482759, measured(Matrices.linearKappa(matrix)).value(), CLOSE);
    assertEquals(0.629213, measured(Matrices.quadraticKappa(matrix)).value(), CLOSE);
  }

  @Test
  void largeSampleError() {
    Coefficient kappa = ConfusionMatrix.ofCounts(2, 20, 5, 10, 15).kappa();
    assertEquals(0.4, measured(kappa).value(), CLOSE);
    assertEquals(0.5, measured(kappa).chance(), CLOSE);
    assertEquals(LandisKochStrength.FAIR, measured(kappa).strength());
    assertEquals(0.126996, interval(kappa).standardError(), CLOSE);
    assertEquals(0.1511, interval(kappa).low(), 5e-5);
    assertEquals(0.6489, interval(kappa).high(), 5e-5);
  }

  @Test
  void intervalsEndAtOneAndMinusOne() {
    assertEquals(1, interval(ConfusionMatrix.ofCounts(2, 9, 1, 0, 10).kappa()).high());
    assertEquals(-1, interval(ConfusionMatrix.ofCounts(2, 1, 9, 10, 0).kappa()).low());
  }

  @Test
  void aStudyOf120Pairs() {
    var matrix = ConfusionMatrix.ofCounts(3, 1, 0, 0, 0, 60, 4, 0, 3, 52);
    assertEquals(0.884726, measured(matrix.kappa()).value(), CLOSE);
    assertEquals(0.8017, interval(matrix.kappa()).low(), 5e-5);
    assertEquals(0.9677, interval(matrix.kappa()).high(), 5e-5);
    assertEquals(ConfusionMatrix.ofCounts(2, 61, 4, 3, 52), matrix.collapse(0, 0, 1));
  }

  /** The values are those of cohens_kappa in statsmodels 0.15.0. */
  @Test
  void weightedErrors() {
    var matrix = ConfusionMatrix.ofCounts(3, 11, 3, 1, 2, 14, 5, 0, 4, 20);
    assertEquals(0.0759362, interval(Matrices.linearKappa(matrix)).standardError(), CLOSE);
    assertEquals(0.0707446, interval(Matrices.quadraticKappa(matrix)).standardError(), CLOSE);
    assertEquals(0.6184282, interval(Matrices.quadraticKappa(matrix)).low(), CLOSE);
  }

  @Test
  void hugeCountsDoNotOverflow() {
    Coefficient kappa =
        ConfusionMatrix.ofCounts(2, 2_000_000_000, 500_000_000, 1_000_000_000, 1_500_000_000)
            .kappa();
    assertEquals(0.4, measured(kappa).value(), CLOSE);
  }

  @ParameterizedTest
  @CsvSource({
    "-0.01,POOR",
    "0,SLIGHT",
    "0.2,SLIGHT",
    "0.21,FAIR",
    "0.6,MODERATE",
    "0.61,SUBSTANTIAL",
    "0.8,SUBSTANTIAL",
    "0.81,ALMOST_PERFECT",
    "1,ALMOST_PERFECT"
  })
  void landisAndKochBands(double kappa, LandisKochStrength strength) {
    assertEquals(strength, LandisKochStrength.of(kappa));
  }
}
