package org.ajimi.ui.items;

import static org.ajimi.core.Language.say;

import java.util.Optional;
import org.ajimi.annotation.Response;
import org.ajimi.annotation.types.CommentQuestionType;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.osgi.service.component.annotations.Component;

/** A field for words, and the button that goes on. */
@Component(service = QuestionView.class)
public final class CommentQuestionView implements QuestionView {
  @Override
  public String key() {
    return CommentQuestionType.NAME;
  }

  @Override
  public Controls create(Site site) {
    Composite row = site.row(1);
    Text field =
        WidgetFactory.wide(
            site.widgets()
                .field(row, say("C writes a comment, and Enter saves it", "C で入力し、Enter で保存"), 0));
    var buttons = new ChoiceButtons(site);
    WidgetFactory.wide(buttons.line(row));
    return new Controls() {
      @Override
      public void show(Response given, boolean newItem) {
        buttons.show(given, newItem);
        // Words that are typed but not yet saved outlast answers to the item's other questions.
        if (newItem || !given.note().isEmpty()) {
          field.setText(given.note());
        }
      }

      @Override
      public Optional<Text> commentField() {
        return Optional.of(field);
      }
    };
  }
}
