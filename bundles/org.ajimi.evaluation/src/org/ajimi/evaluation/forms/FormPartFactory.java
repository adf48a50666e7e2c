package org.ajimi.evaluation.forms;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.types.ChoiceQuestionType;
import org.ajimi.annotation.types.ScaleQuestionType;
import org.ajimi.annotation.types.TitleItemType;
import org.ajimi.annotation.types.YesNoQuestionType;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.FormFactory;
import org.ajimi.model.form.Question;

/** Makes forms and questions that are ready to use. */
public final class FormPartFactory {

  private static final Set<String> YES_OR_NO = Set.of("yes", "no", "はい", "いいえ");

  private FormPartFactory() {}

  /** A form for titles, with no question yet. */
  public static Form form(String name) {
    Form form = FormFactory.eINSTANCE.createForm();
    form.setName(name);
    form.setSubject(TitleItemType.NAME);
    return form;
  }

  public static Question question(String name, QuestionType type) {
    return question(name, type, type.newChoices());
  }

  /** Yes or no, a scale or a choice: whichever the labels, in lower case, belong to. */
  public static Question fitting(String name, Set<String> labels) {
    if (YES_OR_NO.containsAll(labels)) {
      return question(name, new YesNoQuestionType());
    }
    if (!labels.stream().allMatch(label -> label.matches("0|-?[1-9]\\d{0,2}"))) {
      return question(name, new ChoiceQuestionType(), labels.stream().map(Forms::choice).toList());
    }
    var range = labels.stream().mapToInt(Integer::parseInt).summaryStatistics();
    return question(
        name,
        new ScaleQuestionType(),
        IntStream.rangeClosed(
                Math.min(1, range.getMin()),
                Math.max(range.getMax(), Math.min(1, range.getMin()) + 1))
            .mapToObj(i -> Forms.choice("" + i))
            .toList());
  }

  private static Question question(String name, QuestionType type, List<Choice> choices) {
    Question question = FormFactory.eINSTANCE.createQuestion();
    question.setName(name);
    question.setKind(type.key());
    question.getChoices().addAll(choices);
    return question;
  }
}
