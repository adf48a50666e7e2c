package org.ajimi.annotation.types;

import java.util.List;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.model.form.Choice;
import org.osgi.service.component.annotations.Component;

/** Optional words about an item. */
@Component(service = QuestionType.class)
public final class CommentQuestionType extends QuestionType {
  public static final String NAME = "comment";

  public CommentQuestionType() {
    super(NAME, "Comment", "コメント", Trait.FIXED_LABELS, Trait.ORDERED, Trait.COMMENT);
  }

  @Override
  public List<Choice> newChoices() {
    return List.of(Forms.choice("done", "Go on", "次へ"));
  }
}
