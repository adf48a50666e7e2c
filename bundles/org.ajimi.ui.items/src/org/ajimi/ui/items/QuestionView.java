package org.ajimi.ui.items;

import java.util.Optional;
import org.ajimi.annotation.Response;
import org.ajimi.core.KeyedService;
import org.ajimi.model.form.Question;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * How the window draws the questions of the {@link org.ajimi.annotation.QuestionType} of the same
 * name: a service. A type that has none gets a button for each choice.
 */
public interface QuestionView extends KeyedService {
  /** The widgets of one question. */
  interface Controls {
    /** Shows what the annotator has said so far, of the same item as before or of a new one. */
    void show(Response given, boolean newItem);

    /** Where a comment is typed. Its words are saved when the question is answered. */
    default Optional<Text> commentField() {
      return Optional.empty();
    }
  }

  /** Where a question is drawn. */
  interface Site {
    Question question();

    WidgetFactory widgets();

    /** Adds a grid that has the question's wording in its first cell, and is framed in its turn. */
    Composite row(int columns);

    /** The whole width beneath the item, if the form asks nothing else. It needs no row. */
    Optional<Composite> soleArea();

    /** Gives a label, with a reason unless that is empty, as the digit keys do. */
    void answer(String label, String reason);
  }

  Controls create(Site site);
}
