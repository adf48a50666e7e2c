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
    return judgements.questions(type -> !type.isPreference() && !type.isComment()).stream()
        .flatMap(question -> of(question, judgements.typeOf(question)))
        .toList();
  }

  private static Stream<Criterion> of(Question question, QuestionType type) {
    String name = question.getName();
    String topic = Forms.topic(question);
    if (type.isNumeric()) {
      return Stream.of(new Criterion(question, name, topic, false, Double::parseDouble));
    }
    if (type.passingLabel().isPresent()) {
      return Stream.of(counting(question, name, topic, type.passingLabel().get()));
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
