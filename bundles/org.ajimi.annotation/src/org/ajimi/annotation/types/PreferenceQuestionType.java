package org.ajimi.annotation.types;

import java.util.List;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.PreferenceSides;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Choice;
import org.osgi.service.component.annotations.Component;

/** Which of two texts is better. */
@Component(service = QuestionType.class)
public final class PreferenceQuestionType extends QuestionType {
  public static final String NAME = "preference";

  public PreferenceQuestionType() {
    super(NAME, "Preference", "比較", Trait.FIXED_LABELS, Trait.ORDERED, Trait.PREFERENCE);
  }

  @Override
  public List<Choice> newChoices() {
    return List.of(
        Forms.choice(PreferenceSides.FIRST, "A", "A"),
        Forms.choice(PreferenceSides.TIE, "Tie", "引き分け"),
        Forms.choice(PreferenceSides.SECOND, "B", "B"));
  }
}
