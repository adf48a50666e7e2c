package org.ajimi.agreement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.stats.ConfusionMatrix;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;

class AgreementReportTest {
  private static final double CLOSE = 5e-7;
  private static final Map<String, String> SHORT =
      Map.of("E", "exact", "P", "partial", "D", "distinct");

  /** One comma-separated list of labels for each of the annotators A, B and so on. */
  private static QuestionLabels ratings(String... annotators) {
    QuestionLabels.Builder builder = QuestionLabels.builder(List.of());
    for (int annotator = 0; annotator < annotators.length; annotator++) {
      String[] labels = annotators[annotator].split(",");
      for (int item = 0; item < labels.length; item++) {
        builder.add(
            "i" + item,
            Character.toString('A' + annotator),
            SHORT.getOrDefault(labels[item], labels[item]));
      }
    }
    return builder.build();
  }

  private static AgreementReport report(String... annotators) {
    return AgreementReport.of(ratings(annotators), List.of());
  }

  private static double value(AgreementReport report, String key) {
    return report.toJson().get(key).numberValue().doubleValue();
  }

  private static void assertUndefined(AgreementReport report, String key, String reason) {
    assertTrue(report.toJson().get(key).isNull());
    assertTrue(
        report.notes().stream().anyMatch(note -> note.contains(key) && note.contains(reason)),
        report.notes()::toString);
  }

  @Test
  void oneCategory() {
    AgreementReport report = report("E,E", "E,E");
    assertUndefined(report, "cohen_kappa", "every label is the same");
    assertEquals(1, value(report, "observed"));
    assertTrue(report.toJson().get("strength").isNull());
  }

  @Test
  void noSharedItems() {
    AgreementReport report = report("E,-", "-,P");
    assertUndefined(report, "cohen_kappa", "no item has labels from two");
    assertTrue(report.toJson().get("observed").isNull());
    assertTrue(report.toText().contains("no item has labels from two"));
  }

  @Test
  void duplicateLabelsHaveTheirOwnOrder() {
    AgreementReport report = report("E,E,P,P,D,D,D,P", "E,P,P,D,D,D,P,P");
    assertEquals(0.414634, value(report, "cohen_kappa"), CLOSE);
    assertEquals(0.520000, value(report, "linear_kappa"), CLOSE);
    assertEquals(0.647059, value(report, "quadratic_kappa"), CLOSE);
    ObjectNode json = report.toJson();
    assertEquals("moderate", json.get("strength").asText());
    assertEquals("[[1,1,0],[0,2,1],[0,1,2]]", Json.text(json.get("confusion")));
    assertEquals("[[4,1],[1,2]]", Json.text(json.at("/binary/confusion")));
    assertEquals(7.0 / 15, json.at("/binary/cohen_kappa").asDouble(), CLOSE);
    assertEquals(List.of("i2", "i7"), report.onlyPair().orElseThrow().items(1, 1));
    assertEquals(List.of("i1"), report.onlyPair().orElseThrow().items(0, 1));
    assertTrue(report.toText().contains("partial       0        2         1\n"), report.toText());
  }

  @Test
  void anUnusedNumberKeepsItsPlace() {
    for (List<String> order : List.of(List.<String>of(), List.of("1", "2", "3", "4", "5"))) {
      AgreementReport report = AgreementReport.of(ratings("1,2,5,5,2,1", "2.0,２,5, 2,1,1"), order);
      assertEquals(0.482759, value(report, "linear_kappa"), CLOSE);
      assertEquals(0.629213, value(report, "quadratic_kappa"), CLOSE);
    }
  }

  @Test
  void blanksAreLeftOut() {
    AgreementReport report = report("E,P,D,D,-,-", "E,P,D,P,-,D");
    assertEquals(0.636364, value(report, "cohen_kappa"), CLOSE);
    assertEquals(4, report.items());
    assertEquals(2, report.leftOut());
  }

  @Test
  void skewedClasses() {
    AgreementReport report = report("D,".repeat(119) + "P", "D,".repeat(118) + "P,D");
    assertEquals(-0.008403, value(report, "cohen_kappa"), CLOSE);
    assertEquals(0.9833, value(report, "observed"), 5e-5);
    assertEquals(0.983053, value(report, "gwet_ac1"), CLOSE);
  }

  @Test
  void theSameRowCountsOnceAndAnotherLabelIsAnError() {
    QuestionLabels.Builder builder =
        QuestionLabels.builder(List.of())
            .add("1", "A", "exact")
            .add("1", "B", "exact")
            .add("1", "A", " ＥＸＡＣＴ.");
    assertEquals(2, builder.build().size());
    String message =
        assertThrows(Problem.class, builder.add("1", "B", "partial")::build).getMessage();
    assertTrue(message.contains("\"exact\" (row 2) and \"partial\" (row 4)"), message);
  }

  @Test
  void otherLabelsNeedAnOrder() {
    QuestionLabels ratings =
        ratings("low,low,mid,mid,high,high,high,mid", "low,mid,mid,high,high,high,mid,mid");
    assertUndefined(AgreementReport.of(ratings, List.of()), "alpha_ordinal", "--order");
    assertUndefined(AgreementReport.of(ratings, List.of()), "linear_kappa", "--order");
    assertEquals(
        0.52,
        value(AgreementReport.of(ratings, List.of("Low", "mid", "high")), "linear_kappa"),
        CLOSE);
    String message =
        assertThrows(Problem.class, () -> AgreementReport.of(ratings, List.of("low", "high")))
            .getMessage();
    assertTrue(message.contains("\"mid\" (row 3)"), message);
    assertThrows(
        Problem.class, () -> AgreementReport.of(ratings, List.of("low", "mid", "high", "LOW")));
  }

  @Test
  void slipsAndMissingWordsAreNoted() {
    String notes = String.join("\n", report("E,P,D,NA", "E,P,distnct,D").notes());
    assertTrue(
        notes.contains("\"distnct\" (row 7)") && notes.contains("\"NA\" was read as a missing"),
        notes);
  }

  @Test
  void eachPairOfManyEqualsThosePeopleAlone() {
    var random = new Random(11);
    String[] labels = new String[6];
    Arrays.setAll(
        labels,
        annotator ->
            random
                .ints(40, 0, 4)
                .mapToObj(i -> "EPD-".substring(i, i + 1))
                .collect(Collectors.joining(",")));
    AgreementReport report = report(labels);
    assertUndefined(report, "cohen_kappa", "exactly two");
    assertEquals(AgreementMeasure.FLEISS_KAPPA, report.headline());
    assertEquals(15, report.pairs().size());
    for (AnnotatorPair pair : report.pairs()) {
      assertEquals(
          counted(codes(labels, pair.first()), codes(labels, pair.second())), pair.confusion());
      assertEquals(pair.confusion().count(0, 2), pair.items(0, 2).size());
    }
  }

  private static ConfusionMatrix counted(int[] first, int[] second) {
    int[] cells = new int[3 * 3];
    for (int i = 0; i < first.length; i++) {
      if (first[i] >= 0 && second[i] >= 0) {
        cells[3 * first[i] + second[i]]++;
      }
    }
    return ConfusionMatrix.ofCounts(3, cells);
  }

  private static int[] codes(String[] labels, String annotator) {
    return labels[annotator.charAt(0) - 'A'].replace(",", "").chars().map("EPD"::indexOf).toArray();
  }

  @Test
  void everyKeyIsPresentEvenWithNoLabels() {
    ObjectNode json = report().toJson();
    for (String key :
        List.of(
            "observed",
            "cohen_kappa",
            "cohen_kappa_interval",
            "linear_kappa",
            "quadratic_kappa",
            "fleiss_kappa",
            "alpha_nominal",
            "alpha_ordinal",
            "alpha_interval",
            "gwet_ac1",
            "strength",
            "binary",
            "confusion")) {
      assertTrue(json.path(key).isNull(), key);
    }
    assertEquals(0, json.get("items").intValue());
  }
}
