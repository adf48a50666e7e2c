package org.ajimi.agreement;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ajimi.stats.Coefficient;
import org.ajimi.stats.KrippendorffAlpha;
import org.ajimi.stats.LabelCounts;
import org.ajimi.stats.PooledKappa;

/** Computes one {@link AgreementReport}. */
final class AgreementCalculation {
  private final QuestionLabels ratings;
  private final LabelScale scale;
  private final LabelCounts labelCounts;
  private final List<AnnotatorPair> pairs;

  AgreementCalculation(QuestionLabels ratings, LabelScale scale) {
    this.ratings = ratings;
    this.scale = scale;
    var builder = new LabelCounts.Builder(scale.labels().size());
    for (int item = 0; item < ratings.items().size(); item++) {
      builder.add(categories(item));
    }
    labelCounts = builder.build();
    pairs = AnnotatorPair.canList(ratings, scale) ? AnnotatorPair.all(ratings, scale) : List.of();
  }

  private int[] categories(int item) {
    int start = ratings.start(item);
    int[] categories = new int[ratings.end(item) - start];
    for (int i = 0; i < categories.length; i++) {
      categories[i] = scale.categories()[ratings.labelAt(start + i)];
    }
    return categories;
  }

  AgreementReport report() {
    Map<AgreementMeasure, Coefficient> coefficients = new EnumMap<>(AgreementMeasure.class);
    for (AgreementMeasure measure : AgreementMeasure.values()) {
      coefficients.put(measure, compute(measure));
    }
    Optional<AgreementReport.Binary> binary = scale.duplicateGroups().map(this::binary);
    int items = Math.toIntExact(labelCounts.items());
    return new AgreementReport(
        items,
        ratings.items().size() - items,
        scale.labels(),
        ratings.annotators(),
        labelCounts.observed(),
        Collections.unmodifiableMap(coefficients),
        List.copyOf(pairs),
        binary,
        notes(coefficients, binary));
  }

  private Coefficient compute(AgreementMeasure measure) {
    return switch (measure) {
      case COHEN_KAPPA -> ofTwo(AnnotatorPair::kappa);
      case LINEAR_KAPPA -> ofTwo(AnnotatorPair::linearKappa);
      case QUADRATIC_KAPPA -> ofTwo(AnnotatorPair::quadraticKappa);
      case FLEISS_KAPPA -> PooledKappa.fleiss(labelCounts);
      case ALPHA_NOMINAL -> KrippendorffAlpha.nominal(labelCounts);
      case ALPHA_ORDINAL -> ifOrdered(KrippendorffAlpha.ordinal(labelCounts));
      case ALPHA_INTERVAL -> ifOrdered(KrippendorffAlpha.interval(labelCounts, scale.values()));
      case GWET_AC1 -> PooledKappa.gwet(labelCounts);
    };
  }

  private Coefficient ifOrdered(Coefficient coefficient) {
    return scale.ordered() ? coefficient : Coefficient.Undefined.NO_ORDER;
  }

  private Coefficient ofTwo(Function<AnnotatorPair, Coefficient> kappa) {
    if (labelCounts.items() == 0) {
      return Coefficient.Undefined.NO_SHARED_ITEMS;
    }
    return ratings.annotators().size() == 2
        ? kappa.apply(pairs.get(0))
        : Coefficient.Undefined.NOT_TWO_ANNOTATORS;
  }

  private AgreementReport.Binary binary(int[] groups) {
    LabelCounts collapsed = labelCounts.collapse(groups);
    boolean two = ratings.annotators().size() == 2 && !pairs.isEmpty();
    return new AgreementReport.Binary(
        collapsed.observed(),
        ofTwo(pair -> pair.confusion().collapse(groups).kappa()),
        PooledKappa.fleiss(collapsed),
        two ? Optional.of(pairs.get(0).confusion().collapse(groups)) : Optional.empty());
  }

  private List<String> notes(
      Map<AgreementMeasure, Coefficient> coefficients, Optional<AgreementReport.Binary> binary) {
    Map<Coefficient.Undefined, List<String>> undefined = new TreeMap<>();
    BiConsumer<String, Coefficient> collect =
        (key, coefficient) -> {
          if (coefficient instanceof Coefficient.Undefined why) {
            undefined.computeIfAbsent(why, first -> new ArrayList<>()).add(key);
          }
        };
    coefficients.forEach((measure, coefficient) -> collect.accept(measure.key(), coefficient));
    binary.ifPresent(present -> collect.accept("binary", present.kappa()));
    List<String> notes = new ArrayList<>();
    undefined.forEach(
        (why, keys) ->
            notes.add(
                say(
                    "Undefined (%s): %s.",
                    "未定義 (%s): %s。", String.join(", ", keys), why.reason())));
    notes.addAll(cautions());
    notes.addAll(ratings.notes());
    return List.copyOf(notes);
  }

  private List<String> cautions() {
    List<String> notes = new ArrayList<>();
    long leftOut = ratings.items().size() - labelCounts.items();
    if (leftOut > 0) {
      notes.add(
          say(
              "Items left out for having fewer than two labels: %,d.",
              "ラベルが 2 つ未満のため除外した項目: %,d 件。", leftOut));
    }
    for (QuestionLabels.Label stray : scale.strays()) {
      notes.add(
          say(
              "The label \"%s\" (row %d) is unlike the others. Is it a slip?",
              "ラベル「%s」(%d 行目) は他と種類が異なります。入力ミスではありませんか。", stray.spelling(), stray.row()));
    }
    if (labelCounts.items() == 1) {
      notes.add(say("One item gives no intervals.", "項目が 1 件なので信頼区間は求められません。"));
    }
    if (!labelCounts.isBalanced()) {
      notes.add(
          say(
              "Items have different numbers of labels, so Fleiss' kappa is Gwet's generalisation of it.",
              "項目ごとにラベル数が異なるため、Fleiss の κ は Gwet による一般化で求めました。"));
    }
    if (!AnnotatorPair.canList(ratings, scale)) {
      notes.add(
          say("There are too many annotators to list their pairs.", "評価者が多すぎるため、ペアごとの値は省略しました。"));
    }
    return notes;
  }
}
