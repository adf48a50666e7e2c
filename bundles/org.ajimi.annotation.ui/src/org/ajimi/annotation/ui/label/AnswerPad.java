package org.ajimi.annotation.ui.label;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Response;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.Reason;
import org.ajimi.model.form.Worded;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.Theme;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A form's choices as buttons with keys: large for a single question, else a line for each. */
public final class AnswerPad {
  /** Hears of an answer. The reason is empty unless one was chosen. */
  public interface Listener {
    void answered(int question, String label, String reason);
  }

  private record Choosable(KeyButton button, int question, String label, String reason) {}

  private static final int MAX_DIGIT = 9;

  private final Kit kit;
  private final List<Question> questions;
  private final Listener listener;
  private final List<Label> prompts = new ArrayList<>();
  private final List<Choosable> buttons = new ArrayList<>();
  private int current;

  public AnswerPad(
      Composite parent, Kit kit, List<Question> questions, Shortcuts keys, Listener listener) {
    this.kit = kit;
    this.questions = questions;
    this.listener = listener;
    if (questions.size() == 1) {
      single(Kit.wide(kit.row(parent, questions.get(0).getChoices().size())));
    } else {
      several(Kit.wide(kit.row(parent, 2)));
    }
    for (int digit = 1; digit <= MAX_DIGIT; digit++) {
      int index = digit - 1;
      keys.on('0' + digit, () -> choose(index));
    }
    questions.stream()
        .flatMap(question -> question.getChoices().stream())
        .flatMap(choice -> choice.getReasons().stream())
        .filter(reason -> reason.getKey().length() == 1)
        .map(reason -> reason.getKey().toLowerCase(Locale.ROOT))
        .forEach(key -> keys.on(key.charAt(0), () -> chooseReason(key)));
  }

  /** No responses leave every button plain. */
  public void show(List<Response> responses, int question) {
    current = question;
    for (Choosable each : buttons) {
      Response given = responses.isEmpty() ? Response.NONE : responses.get(each.question);
      each.button.setChosen(
          given.label().equals(each.label)
              && (each.reason.isEmpty() || given.reason().equals(each.reason)));
    }
    for (int i = 0; i < prompts.size(); i++) {
      prompts.get(i).setForeground(i == question ? kit.theme().accent() : kit.theme().muted());
      prompts.get(i).setFont(kit.theme().font(i == question ? Theme.Face.STRONG : Theme.Face.BODY));
    }
  }

  private void single(Composite grid) {
    ((GridLayout) grid.getLayout()).makeColumnsEqualWidth = true;
    ((GridLayout) grid.getLayout()).verticalSpacing = 2;
    List<Choice> choices = questions.get(0).getChoices();
    choices.forEach(choice -> Kit.wide(add(grid, 0, choice, true)));
    for (Choice choice : choices) {
      if (choices.stream().anyMatch(any -> !any.getReasons().isEmpty())) {
        Composite reasons = Kit.wide(kit.sheet(grid));
        RowLayoutFactory.fillDefaults().spacing(0).justify(true).wrap(false).applyTo(reasons);
        choice.getReasons().forEach(reason -> add(reasons, 0, choice, reason));
      }
    }
  }

  private void several(Composite grid) {
    ((GridLayout) grid.getLayout()).verticalSpacing = 2;
    for (Question question : questions) {
      int index = prompts.size();
      prompts.add(Kit.wide(kit.text(grid, Forms.wording(question))));
      Composite line = Kit.wide(kit.sheet(grid));
      RowLayoutFactory.fillDefaults().spacing(4).wrap(false).applyTo(line);
      for (Choice choice : question.getChoices()) {
        add(line, index, choice, false);
        choice.getReasons().forEach(reason -> add(line, index, choice, reason));
      }
    }
  }

  private KeyButton add(Composite parent, int question, Choice choice, boolean large) {
    int number = questions.get(question).getChoices().indexOf(choice) + 1;
    return add(
        parent,
        number > MAX_DIGIT ? "" : String.valueOf(number),
        choice,
        large,
        question,
        choice.getName(),
        "");
  }

  private void add(Composite parent, int question, Choice choice, Reason reason) {
    add(
        parent,
        reason.getKey().toUpperCase(Locale.ROOT),
        reason,
        false,
        question,
        choice.getName(),
        reason.getName());
  }

  private KeyButton add(
      Composite parent,
      String key,
      Worded text,
      boolean large,
      int question,
      String label,
      String reason) {
    var button =
        new KeyButton(
            parent,
            kit.theme(),
            key,
            Forms.wording(text),
            large,
            () -> listener.answered(question, label, reason));
    buttons.add(new Choosable(button, question, label, reason));
    return button;
  }

  private void choose(int index) {
    List<Choice> choices = questions.get(current).getChoices();
    if (index < choices.size()) {
      listener.answered(current, choices.get(index).getName(), "");
    }
  }

  private void chooseReason(String key) {
    for (Choice choice : questions.get(current).getChoices()) {
      choice.getReasons().stream()
          .filter(reason -> reason.getKey().equalsIgnoreCase(key))
          .forEach(reason -> listener.answered(current, choice.getName(), reason.getName()));
    }
  }
}
