package org.ajimi.stats;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.dkpro.statistics.agreement.IAgreementMeasure;
import org.dkpro.statistics.agreement.coding.CodingAnnotationStudy;
import org.dkpro.statistics.agreement.coding.CohenKappaAgreement;
import org.dkpro.statistics.agreement.coding.FleissKappaAgreement;
import org.dkpro.statistics.agreement.coding.KrippendorffAlphaAgreement;
import org.dkpro.statistics.agreement.coding.WeightedKappaAgreement;
import org.dkpro.statistics.agreement.distance.IntervalDistanceFunction;
import org.dkpro.statistics.agreement.distance.NominalDistanceFunction;
import org.dkpro.statistics.agreement.distance.OrdinalDistanceFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DkproParityTest {
  static LongStream seeds() {
    return LongStream.range(0, 25);
  }

  private static CodingAnnotationStudy study(int[][] items) {
    var study = new CodingAnnotationStudy(items[0].length);
    for (int[] item : items) {
      Object[] labels = new Object[item.length];
      Arrays.setAll(labels, i -> item[i] < 0 ? null : Integer.valueOf(item[i]));
      study.addItemAsArray(labels);
    }
    return study;
  }

  private static LabelCounts labelCounts(int categories, int[][] items) {
    var builder = new LabelCounts.Builder(categories);
    Arrays.stream(items).forEach(builder::add);
    return builder.build();
  }

  private static void assertSame(IAgreementMeasure expected, Coefficient actual) {
    assertEquals(expected.calculateAgreement(), actual.measured().orElseThrow().value(), 1e-9);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void cohensKappa(long seed) {
    var random = new Random(seed);
    int categories = 2 + random.nextInt(6);
    int[][] items = RandomStudy.labels(random, 20 + random.nextInt(80), 2, categories, 0);
    // DKPro scales observed disagreement by the widest one seen, so the widest possible must occur.
    items[0] = new int[] {0, categories - 1};
    var matrix =
        Matrices.ofLabels(
            categories,
            Arrays.stream(items).mapToInt(item -> item[0]).toArray(),
            Arrays.stream(items).mapToInt(item -> item[1]).toArray());
    assertSame(new CohenKappaAgreement(study(items)), matrix.kappa());
    assertSame(
        new WeightedKappaAgreement(study(items), new IntervalDistanceFunction()),
        Matrices.quadraticKappa(matrix));
    assertSame(
        new WeightedKappaAgreement(
            study(items), (study, a, b) -> Math.abs((Integer) a - (Integer) b)),
        Matrices.linearKappa(matrix));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void fleissKappa(long seed) {
    var random = new Random(seed);
    int categories = 2 + random.nextInt(6);
    int[][] items =
        RandomStudy.labels(random, 20 + random.nextInt(80), 2 + random.nextInt(6), categories, 0);
    assertSame(
        new FleissKappaAgreement(study(items)), PooledKappa.fleiss(labelCounts(categories, items)));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void alphaWithMissingLabels(long seed) {
    var random = new Random(seed);
    int categories = 2 + random.nextInt(6);
    int[][] items =
        RandomStudy.labels(
            random, 20 + random.nextInt(40), 2 + random.nextInt(6), categories, 0.25);
    LabelCounts labelCounts = labelCounts(categories, items);
    assertSame(
        new KrippendorffAlphaAgreement(study(items), new NominalDistanceFunction()),
        KrippendorffAlpha.nominal(labelCounts));
    assertSame(
        new KrippendorffAlphaAgreement(study(items), new OrdinalDistanceFunction()),
        KrippendorffAlpha.ordinal(labelCounts));
    assertSame(
        new KrippendorffAlphaAgreement(study(items), new IntervalDistanceFunction()),
        KrippendorffAlpha.interval(labelCounts, AgreementWeights.ranks(categories)));
  }
}
