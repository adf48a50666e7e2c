package org.ajimi.annotation.types;

import java.util.List;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Choice;
import org.osgi.service.component.annotations.Component;

/** One of several labels that the form names. */
@Component(service = QuestionType.class)
public final class ChoiceQuestionType extends QuestionType {
  public ChoiceQuestionType() {
    super("choice", "Choice", "選択肢");
  }

  @Override
  public List<Choice> newChoices() {
    return List.of(Forms.choice("option1"), Forms.choice("option2"));
  }
}
