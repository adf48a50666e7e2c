package org.ajimi.annotation.types;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.PreferenceSides;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Choice;
import org.osgi.service.component.annotations.Component;

/** Which of two texts is better. */
@Component(service = QuestionType.class)
public final class PreferenceQuestionType implements QuestionType {
  public static final String NAME = "preference";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String title() {
    return say("Preference", "比較");
  }

  @Override
  public List<Choice> newChoices() {
    return List.of(
        Forms.choice(PreferenceSides.FIRST, "A", "A"),
        Forms.choice(PreferenceSides.TIE, "Tie", "引き分け"),
        Forms.choice(PreferenceSides.SECOND, "B", "B"));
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
  public boolean isPreference() {
    return true;
  }
}
