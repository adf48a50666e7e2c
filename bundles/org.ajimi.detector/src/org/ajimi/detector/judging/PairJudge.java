package org.ajimi.detector.judging;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.duplicates.features.RecipePair;

/**
 * Decides a pair's label: by people if they have settled it, else by its content, else by the
 * model.
 *
 * @param opinions for each pair that people have judged, its label if they settled on one
 * @param threshold above which a probability means a duplicate
 */
record PairJudge(Map<RecipePair, Optional<PairLabel>> opinions, double threshold) {
  PairVerdict verdict(
      RecipePair pair, boolean orderKnown, boolean sameContent, double probability) {
    Optional<PairLabel> given = opinions.getOrDefault(key(pair), Optional.empty());
    if (given.isPresent()) {
      return new PairVerdict(
          pair, orderKnown, probability, given.get(), PairVerdict.Basis.ANNOTATOR);
    }
    PairLabel guess = probability > threshold ? PairLabel.PARTIAL : PairLabel.DISTINCT;
    PairVerdict.Basis basis = sameContent ? PairVerdict.Basis.CONTENT : PairVerdict.Basis.MODEL;
    return new PairVerdict(
        pair,
        orderKnown,
        probability,
        sameContent ? PairLabel.EXACT : guess,
        opinions.containsKey(key(pair)) ? PairVerdict.Basis.UNSETTLED : basis);
  }

  /** Whether people have judged these two and not settled on exact. */
  boolean objectsTo(RecipePair pair) {
    var exact = Optional.of(PairLabel.EXACT);
    return !opinions.getOrDefault(key(pair), exact).equals(exact);
  }

  /**
   * Extends people's doubts and labels of distinct to the recipes of the same content.
   *
   * @param content equal for recipes of the same content, and for no others
   */
  UnaryOperator<PairVerdict> byContent(IntUnaryOperator content) {
    UnaryOperator<RecipePair> contents =
        pair ->
            key(
                new RecipePair(
                    content.applyAsInt(pair.recipe()), content.applyAsInt(pair.original())));
    Map<RecipePair, Optional<PairLabel>> objections = new HashMap<>();
    opinions.forEach(
        (pair, label) -> {
          if (label.filter(PairLabel::isDuplicate).isEmpty()) {
            objections.merge(contents.apply(pair), label, (one, other) -> one.or(() -> other));
          }
        });
    return verdict -> {
      Optional<PairLabel> objection = objections.get(contents.apply(verdict.pair()));
      return objection == null || verdict.basis() != PairVerdict.Basis.MODEL
          ? verdict
          : new PairVerdict(
              verdict.pair(),
              verdict.orderKnown(),
              verdict.probability(),
              objection.orElse(verdict.label()),
              objection.isPresent() ? PairVerdict.Basis.ANNOTATOR : PairVerdict.Basis.UNSETTLED);
    };
  }

  /** The same for both directions. */
  static RecipePair key(RecipePair pair) {
    return pair.recipe() > pair.original() ? pair : new RecipePair(pair.original(), pair.recipe());
  }
}
