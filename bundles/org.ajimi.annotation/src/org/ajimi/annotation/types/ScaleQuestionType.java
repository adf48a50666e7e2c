package org.ajimi.annotation.types;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.core.Problem;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;
import org.osgi.service.component.annotations.Component;

/** A point on a scale of rising whole numbers. */
@Component(service = QuestionType.class)
public final class ScaleQuestionType extends QuestionType {
  public ScaleQuestionType() {
    super("scale", "Scale", "尺度", Trait.ORDERED, Trait.NUMERIC);
  }

  @Override
  public List<Choice> newChoices() {
    return Stream.of("1", "2", "3", "4", "5").map(Forms::choice).toList();
  }

  @Override
  public String nextLabel(Question question) {
    List<String> labels = Forms.labels(question);
    return String.valueOf(Integer.parseInt(labels.get(labels.size() - 1)) + 1);
  }

  @Override
  public void check(Question question) {
    List<String> labels = Forms.labels(question);
    if (!labels.stream().allMatch(label -> label.matches("-?\\d{1,6}"))
        || !labels.equals(
            labels.stream().sorted(Comparator.comparing(Integer::valueOf)).toList())) {
      throw Problem.of(
          "the choices of the scale \"%s\" must be whole numbers that rise.",
          "尺度「%s」の選択肢は、昇順の整数にしてください。", question.getName());
    }
  }
}
