package org.ajimi.evaluation.results;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Question;
import org.ajimi.report.ReportCell;

/**
 * A column of the comparison: a question, or one choice of it, as a number.
 *
 * @param share whether its numbers are 0 and 1, and are shown as a percentage
 */
record Criterion(
    Question question,
    String key,
    String title,
    boolean share,
    ToDoubleFunction<String> labelValue) {
  static List<Criterion> of(StudyJudgements judgements) {
    return judgements.form().getQuestions().stream()
        .flatMap(question -> of(question, judgements.typeOf(question)))
        .toList();
  }

  private static Stream<Criterion> of(Question question, QuestionType type) {
    if (type.has(QuestionType.Trait.PREFERENCE) || type.has(QuestionType.Trait.COMMENT)) {
      return Stream.of();
    }
    String name = question.getName();
    String topic = Forms.topic(question);
    if (type.has(QuestionType.Trait.NUMERIC)) {
      return Stream.of(new Criterion(question, name, topic, false, Double::parseDouble));
    }
    if (type.has(QuestionType.Trait.PASS_OR_FAIL)) {
      return Stream.of(counting(question, name, topic, Forms.labels(question).get(0)));
    }
    return question.getChoices().stream()
        .map(
            it ->
                counting(
                    question,
                    name + ":" + it.getName(),
                    topic + ": " + Forms.wording(it),
                    it.getName()));
  }

  private static Criterion counting(Question question, String key, String title, String label) {
    return new Criterion(question, key, title, true, given -> given.equals(label) ? 1 : 0);
  }

  String heading() {
    return share ? title + " (%)" : title;
  }

  ReportCell cell(double value) {
    return share ? ResultCell.percent(value) : ReportCell.decimal(value, 2);
  }

  double least() {
    return Forms.labels(question).stream().mapToDouble(labelValue).min().orElseThrow();
  }

  double most() {
    return Forms.labels(question).stream().mapToDouble(labelValue).max().orElseThrow();
  }
}
