package org.ajimi.agreement;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ajimi.stats.Coefficient;
import org.ajimi.stats.ConfusionMatrix;
import org.ajimi.stats.LandisKochStrength;

/**
 * How far the annotators of one question agree.
 *
 * @param items the items with labels from at least two annotators, on which everything rests
 * @param leftOut the other items
 * @param labels in order, as the rows and columns of every confusion matrix
 * @param observed the mean share of an item's annotator pairs that agree
 * @param coefficients holds every {@link AgreementMeasure}
 * @param pairs the pairs of annotators who share an item
 * @param binary present for exact, partial and distinct
 * @param notes why values are undefined and what was set aside, in the current language
 */
public record AgreementReport(
    int items,
    int leftOut,
    List<String> labels,
    List<String> annotators,
    OptionalDouble observed,
    Map<AgreementMeasure, Coefficient> coefficients,
    List<AnnotatorPair> pairs,
    Optional<Binary> binary,
    List<String> notes) {
  public static final List<String> DUPLICATE_LABELS = List.of("exact", "partial", "distinct");

  /**
   * Agreement on duplicate-or-not, with exact and partial taken together.
   *
   * @param confusion over {@link #LABELS}, for exactly two annotators
   */
  public record Binary(
      OptionalDouble observed,
      Coefficient cohenKappa,
      Coefficient fleissKappa,
      Optional<ConfusionMatrix> confusion) {
    public static final List<String> LABELS = List.of("duplicate", "distinct");

    /** Cohen's kappa for two annotators, and Fleiss' for more. */
    public Coefficient kappa() {
      return cohenKappa == Coefficient.Undefined.NOT_TWO_ANNOTATORS ? fleissKappa : cohenKappa;
    }
  }

  /**
   * Scores the ratings.
   *
   * @param order the labels from one end of their scale to the other. If it is empty, exact,
   *     partial, distinct and numbers have their own order, and other labels have none.
   * @throws Problem if a label is not in a given order
   */
  public static AgreementReport of(QuestionLabels ratings, List<String> order) {
    return new AgreementCalculation(ratings, LabelScale.of(ratings.labels(), order)).report();
  }

  /**
   * Scores ratings from {@link QuestionLabels#builderOfIndexes}, with the choices in their own
   * order.
   *
   * @param ordered whether they lie on a scale, as numbers and the duplicate labels do anyway
   */
  public static AgreementReport ofChoices(QuestionLabels ratings, boolean ordered) {
    List<String> choices = ratings.labels().stream().map(QuestionLabels.Label::spelling).toList();
    return new AgreementCalculation(ratings, LabelScale.ofChoices(choices, ordered)).report();
  }

  public Coefficient get(AgreementMeasure measure) {
    return Objects.requireNonNull(coefficients.get(measure));
  }

  /** The measure to lead with: Cohen's kappa for two annotators, and Fleiss' for more. */
  public AgreementMeasure headline() {
    return annotators.size() > 2 ? AgreementMeasure.FLEISS_KAPPA : AgreementMeasure.COHEN_KAPPA;
  }

  /** The wording of Landis and Koch for the {@link #headline}. */
  public Optional<LandisKochStrength> strength() {
    return get(headline()).measured().map(Coefficient.Measured::strength);
  }

  /** The only pair, if there are exactly two annotators and they share an item. */
  public Optional<AnnotatorPair> onlyPair() {
    return annotators.size() == 2 ? pairs.stream().findFirst() : Optional.empty();
  }

  public ObjectNode toJson() {
    return ReportJson.of(this);
  }

  /** Aligned lines for a terminal, each ending in a line break. */
  public String toText() {
    return ReportText.of(this);
  }
}
