package org.ajimi.agreement;

import static org.ajimi.agreement.AgreementReport.DUPLICATE_LABELS;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.stats.AgreementWeights;
import org.ajimi.tables.TypedLabel;

/**
 * The labels in order, and how far apart they lie.
 *
 * @param categories for each label of the ratings, its index among {@code labels}
 * @param steps the positions that weighted kappa uses
 * @param values the positions that interval alpha uses
 * @param strays the few typed labels, often slips, that keep the rest from being numbers or
 *     duplicate labels
 */
record LabelScale(
    List<String> labels,
    boolean ordered,
    int[] categories,
    double[] steps,
    double[] values,
    List<QuestionLabels.Label> strays) {

  static LabelScale of(List<QuestionLabels.Label> used, List<String> order) {
    if (!order.isEmpty()) {
      return declared(used, order.stream().map(String::strip).toList(), true);
    }
    List<QuestionLabels.Label> sorted = new ArrayList<>(used);
    if (!used.isEmpty()
        && used.stream().allMatch(label -> DUPLICATE_LABELS.contains(label.key()))) {
      return declared(used, DUPLICATE_LABELS, true);
    }
    if (used.stream().allMatch(label -> TypedLabel.isNumber(label.key()))) {
      sorted.sort(Comparator.comparing(label -> new BigDecimal(label.key())));
      LabelScale scale = declared(used, spellings(sorted), true);
      // A number that nobody chose still lies between its neighbours.
      return new LabelScale(
          scale.labels, true, scale.categories, scale.values, scale.values, List.of());
    }
    sorted.sort(Comparator.comparing(QuestionLabels.Label::key));
    return declared(used, spellings(sorted), false);
  }

  /** A form's choices, each a category of its own however it is spelt. */
  static LabelScale ofChoices(List<String> choices, boolean ordered) {
    int[] indexes = IntStream.range(0, choices.size()).toArray();
    boolean ownOrder =
        choices.equals(DUPLICATE_LABELS) || choices.stream().allMatch(TypedLabel::isNumber);
    return new LabelScale(
        choices,
        ordered || ownOrder,
        indexes,
        AgreementWeights.ranks(indexes.length),
        values(choices),
        List.of());
  }

  private static List<String> spellings(List<QuestionLabels.Label> labels) {
    return labels.stream().map(QuestionLabels.Label::spelling).toList();
  }

  private static LabelScale declared(
      List<QuestionLabels.Label> used, List<String> order, boolean ordered) {
    List<String> keys = order.stream().map(LabelSpelling::labelKey).toList();
    if (keys.contains("") || Set.copyOf(keys).size() < keys.size()) {
      throw Problem.of(
          "the order \"%s\" has a blank or repeated label. Name each label once.",
          "順序「%s」に空または重複したラベルがあります。各ラベルを 1 回ずつ指定してください。", String.join(",", order));
    }
    int[] categories = new int[used.size()];
    for (int i = 0; i < categories.length; i++) {
      QuestionLabels.Label label = used.get(i);
      categories[i] = keys.indexOf(label.key());
      if (categories[i] < 0) {
        throw Problem.of(
            "the label \"%s\" (row %d) is not in the order %s. Correct it, or add it to the order.",
            "ラベル「%s」(%d 行目) は順序 %s にありません。ラベルを直すか、順序に加えてください。",
            label.spelling(),
            label.row(),
            String.join(",", order));
      }
    }
    return new LabelScale(
        order,
        ordered,
        categories,
        AgreementWeights.ranks(keys.size()),
        values(keys),
        ordered ? List.of() : strays(used));
  }

  /** The labels' own values if they are numbers that only rise or only fall, else their ranks. */
  private static double[] values(List<String> keys) {
    double[] values = new double[keys.size()];
    for (int i = 0; i < values.length; i++) {
      if (!TypedLabel.isNumber(keys.get(i))) {
        return AgreementWeights.ranks(values.length);
      }
      values[i] = Double.parseDouble(keys.get(i));
      if (i > 1 && values[i] > values[i - 1] != values[1] > values[0]) {
        return AgreementWeights.ranks(values.length);
      }
    }
    return values;
  }

  private static List<QuestionLabels.Label> strays(List<QuestionLabels.Label> used) {
    List<QuestionLabels.Label> strays =
        used.stream()
            .filter(
                label ->
                    !TypedLabel.isNumber(label.key()) && !DUPLICATE_LABELS.contains(label.key()))
            .toList();
    return 2 * strays.size() < used.size() ? strays : List.of();
  }

  /** For the three duplicate labels: 0 for each that means a duplicate, and 1 for distinct. */
  Optional<int[]> duplicateGroups() {
    List<String> keys = labels.stream().map(LabelSpelling::labelKey).toList();
    if (keys.size() != DUPLICATE_LABELS.size()
        || !Set.copyOf(keys).equals(Set.copyOf(DUPLICATE_LABELS))) {
      return Optional.empty();
    }
    return Optional.of(keys.stream().mapToInt(key -> key.equals("distinct") ? 1 : 0).toArray());
  }
}
