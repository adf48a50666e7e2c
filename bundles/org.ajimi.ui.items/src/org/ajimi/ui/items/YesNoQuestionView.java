package org.ajimi.ui.items;

import org.ajimi.annotation.types.YesNoQuestionType;
import org.osgi.service.component.annotations.Component;

/** Two small buttons beside the wording. */
@Component(service = QuestionView.class)
public final class YesNoQuestionView implements QuestionView {
  @Override
  public String key() {
    return YesNoQuestionType.NAME;
  }

  @Override
  public Controls create(Site site) {
    return ChoiceButtons.fitting(site, buttons -> buttons.line(site.row(2)));
  }
}
