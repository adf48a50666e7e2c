package org.ajimi.annotation.types;

import static org.ajimi.core.Language.say;

import java.util.List;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Choice;
import org.osgi.service.component.annotations.Component;

/** Optional words about an item. */
@Component(service = QuestionType.class)
public final class CommentQuestionType implements QuestionType {
  public static final String NAME = "comment";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public String title() {
    return say("Comment", "コメント");
  }

  @Override
  public List<Choice> newChoices() {
    return List.of(Forms.choice("done", "Go on", "次へ"));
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
  public boolean isComment() {
    return true;
  }
}
