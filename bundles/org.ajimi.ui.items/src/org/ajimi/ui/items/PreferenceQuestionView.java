package org.ajimi.ui.items;

import org.ajimi.annotation.types.PreferenceQuestionType;
import org.osgi.service.component.annotations.Component;

/** Large buttons that stand as the two texts do, with the tie between them. */
@Component(service = QuestionView.class)
public final class PreferenceQuestionView implements QuestionView {
  @Override
  public String key() {
    return PreferenceQuestionType.NAME;
  }

  @Override
  public Controls create(Site site) {
    return ChoiceButtons.fitting(site, buttons -> buttons.spread(site.row(1)));
  }
}
