package org.ajimi.detector.judging;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;
import org.ajimi.detector.labels.PairLabel;
import org.ajimi.duplicates.features.RecipePair;

/**
 * What a candidate pair is taken to be.
 *
 * @param orderKnown whether the original was certainly posted first
 * @param probability the model's own, whatever decided the label
 */
public record PairVerdict(
    RecipePair pair, boolean orderKnown, double probability, PairLabel label, Basis basis) {
  /** What decided the label, the most trusted first. */
  public enum Basis implements KeyedEnum {
    ANNOTATOR,
    /** The ingredients and steps are the same after normalising. */
    CONTENT,
    MODEL,
    /** People have looked at it without settling it. The label is as if they had not. */
    UNSETTLED;

    public String title() {
      return switch (this) {
        case ANNOTATOR -> say("an annotator", "作業者");
        case CONTENT -> say("the same content", "内容の一致");
        case MODEL -> say("the model", "モデル");
        case UNSETTLED -> say("nobody yet: its labels are unsettled", "未確定（ラベルが不一致または除外）");
      };
    }
  }

  public PairVerdict {
    if (label == PairLabel.EXACT && basis == Basis.MODEL) {
      throw new IllegalArgumentException("A model never calls a pair exact");
    }
  }
}
