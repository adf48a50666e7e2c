package org.ajimi.annotation;

import java.util.List;
import java.util.Optional;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;

/**
 * How a question is answered and measured: the service that its {@code kind} names. An answer's
 * label is always the name of one of the question's choices.
 */
public interface QuestionType extends NamedType {
  /** What the form editor calls such a question. */
  String title();

  /** The choices that a new question starts with, made anew for each call. */
  List<Choice> newChoices();

  /** Whether every such question has the labels of {@link #newChoices}, in that order. */
  default boolean hasFixedLabels() {
    return false;
  }

  /** The label that the form editor adds next, unless the labels are fixed. */
  default String nextLabel(Question question) {
    return Forms.freeName("option", question.getChoices());
  }

  /** Throws a Problem if the question breaks a rule of this type's own. */
  default void check(Question question) {}

  /** Whether the choices lie on a scale, which weighted coefficients then follow. */
  default boolean isOrdered() {
    return false;
  }

  /** Whether the labels are numbers, of which a study takes the mean. */
  default boolean isNumeric() {
    return false;
  }

  /** For a question that an item passes or fails, the label whose share a study reports. */
  default Optional<String> passingLabel() {
    return Optional.empty();
  }

  /** Whether it asks which of two texts is better, with the labels of {@link PreferenceSides}. */
  default boolean isPreference() {
    return false;
  }

  /** Whether its answer is words, kept as the note of its first label, and measured nowhere. */
  default boolean isComment() {
    return false;
  }
}
