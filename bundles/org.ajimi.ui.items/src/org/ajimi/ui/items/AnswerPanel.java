package org.ajimi.ui.items;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.Response;
import org.ajimi.core.Services;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** Any form, to be answered by key or mouse. {@link QuestionSheet} draws it. */
public final class AnswerPanel {
  /** Receives the answers. */
  public interface Listener {
    /** The reason is empty unless one was chosen. */
    void answered(int question, String label, String reason);

    void commented(int question, String text);
  }

  private final List<Question> questions;
  private final QuestionSheet sheet;
  private final Deque<Runnable> typedAhead = new ArrayDeque<>();
  private String item = "";
  private int current;
  private boolean waiting;

  /** Beside the item it fills what is left of its parent's grid; beneath it, it takes one line. */
  public AnswerPanel(
      Composite parent,
      WidgetFactory widgets,
      Form form,
      Services services,
      Shortcuts keys,
      Listener listener) {
    questions = form.getQuestions();
    sheet = new QuestionSheet(parent, widgets, form, services, keys, listener);
    keys.onEach(ShortcutKey.ANSWER, index -> press(() -> choose(index)))
        .on(ShortcutKey.COMMENT, sheet::writeComment);
    questions.stream()
        .flatMap(question -> question.getChoices().stream())
        .flatMap(choice -> choice.getReasons().stream())
        .filter(reason -> reason.getKey().length() == 1)
        .map(reason -> reason.getKey().toLowerCase(Locale.ROOT))
        .forEach(key -> keys.onLetter(key.charAt(0), () -> press(() -> chooseReason(key))));
  }

  /** No responses leave every button plain. */
  public void show(Optional<Item> shown, List<Response> responses, int question) {
    String id = shown.map(Item::id).orElse("");
    if (!id.equals(item) || question <= current) {
      typedAhead.clear();
    }
    item = id;
    current = question;
    waiting = false;
    sheet.show(shown, responses, question);
    if (!typedAhead.isEmpty()) {
      typedAhead.remove().run();
    }
  }

  /**
   * Until the next {@link #show}, answer keys are kept for the item's later questions. They are
   * dropped at its end, where they would answer an item that nobody has seen.
   */
  public void await() {
    waiting = true;
  }

  /** Ends the wait after a failure. */
  public void resume() {
    waiting = false;
    typedAhead.clear();
  }

  private void press(Runnable key) {
    if (waiting) {
      typedAhead.add(key);
    } else {
      key.run();
    }
  }

  private void choose(int index) {
    List<Choice> choices = questions.get(current).getChoices();
    if (index < choices.size()) {
      sheet.answer(current, choices.get(index).getName(), "");
    }
  }

  private void chooseReason(String key) {
    for (Choice choice : questions.get(current).getChoices()) {
      choice.getReasons().stream()
          .filter(reason -> reason.getKey().equalsIgnoreCase(key))
          .forEach(reason -> sheet.answer(current, choice.getName(), reason.getName()));
    }
  }
}
