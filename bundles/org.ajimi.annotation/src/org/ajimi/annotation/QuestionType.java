package org.ajimi.annotation;

import java.util.List;
import org.ajimi.core.KeyedService;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;

/**
 * How a question is answered and measured: the service that its {@code kind} names. An answer's
 * label is always the name of one of the question's choices.
 */
public abstract class QuestionType extends KeyedService.Named {
  /** Where such a question differs from a choice among unordered labels. */
  public enum Trait {
    /** Every such question has the labels of {@link QuestionType#newChoices}, in that order. */
    FIXED_LABELS,
    /** The choices lie on a scale, which weighted coefficients follow. */
    ORDERED,
    /** The labels are numbers, of which a study takes the mean. */
    NUMERIC,
    /** An item passes with the first label, whose share a study reports. */
    PASS_OR_FAIL,
    /** It asks which of two texts is better, with the labels of {@link PreferenceSides}. */
    PREFERENCE,
    /** The answer is words, kept as the note of the first label, and measured nowhere. */
    COMMENT
  }

  private final List<Trait> traits;

  protected QuestionType(String key, String english, String japanese, Trait... traits) {
    super(key, english, japanese, 0);
    this.traits = List.of(traits);
  }

  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** The choices that a new question starts with, made anew for each call. */
  public abstract List<Choice> newChoices();

  /** The label that the form editor adds next, unless the labels are fixed. */
  public String nextLabel(Question question) {
    return Forms.freeName("option", question.getChoices());
  }

  /** Throws a Problem if the question breaks a rule of this type's own. */
  public void check(Question question) {}
}
