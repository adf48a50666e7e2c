package org.ajimi.annotation.types;

import java.util.List;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Choice;
import org.osgi.service.component.annotations.Component;

/** Whether an item meets a criterion. */
@Component(service = QuestionType.class)
public final class YesNoQuestionType extends QuestionType {
  public static final String NAME = "yes-no";

  public YesNoQuestionType() {
    super(NAME, "Yes or no", "はい・いいえ", Trait.FIXED_LABELS, Trait.ORDERED, Trait.PASS_OR_FAIL);
  }

  @Override
  public List<Choice> newChoices() {
    return List.of(Forms.choice("yes", "Yes", "はい"), Forms.choice("no", "No", "いいえ"));
  }
}
