package org.ajimi.annotation.types;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Choice;
import org.osgi.service.component.annotations.Component;

/** Whether an item meets a criterion. */
@Component(service = QuestionType.class)
public final class YesNoQuestionType implements QuestionType {
  public static final String NAME = "yes-no";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String title() {
    return say("Yes or no", "はい・いいえ");
  }

  @Override
  public List<Choice> newChoices() {
    return List.of(Forms.choice("yes", "Yes", "はい"), Forms.choice("no", "No", "いいえ"));
  }

  @Override
  public boolean hasFixedLabels() {
    return true;
  }

  @Override
  public boolean isOrdered() {
    return true;
  }

  @Override
  public Optional<String> passingLabel() {
    return Optional.of("yes");
  }
}
