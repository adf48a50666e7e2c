package org.ajimi.ui.items;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Response;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Reason;
import org.ajimi.model.form.Worded;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** One question's choices and reasons, as buttons with keys. */
final class ChoiceButtons implements QuestionView.Controls {
  private record Choosable(KeyButton button, String label, String reason) {}

  private static final int MAX_DIGIT = 9;

  private final QuestionView.Site site;
  private final WidgetFactory widgets;
  private final List<Choice> choices;
  private final List<Choosable> buttons = new ArrayList<>();

  ChoiceButtons(QuestionView.Site site) {
    this.site = site;
    widgets = site.widgets();
    choices = site.question().getChoices();
  }

  /** Spread over the sole area if there is one, and otherwise laid out as given. */
  static ChoiceButtons fitting(QuestionView.Site site, Consumer<ChoiceButtons> inRow) {
    var buttons = new ChoiceButtons(site);
    site.soleArea().ifPresentOrElse(buttons::spread, () -> inRow.accept(buttons));
    return buttons;
  }

  /** Large, across the whole width, with each one's reasons beneath it. */
  void spread(Composite parent) {
    Composite grid = WidgetFactory.wide(widgets.row(parent, choices.size()));
    ((GridLayout) grid.getLayout()).makeColumnsEqualWidth = true;
    ((GridLayout) grid.getLayout()).verticalSpacing = 2;
    choices.forEach(choice -> WidgetFactory.wide(add(grid, choice, true)));
    if (choices.stream().anyMatch(any -> !any.getReasons().isEmpty())) {
      for (Choice choice : choices) {
        Composite reasons = WidgetFactory.wide(widgets.container(grid));
        ((GridData) reasons.getLayoutData()).verticalAlignment = SWT.TOP;
        RowLayoutFactory.fillDefaults().spacing(0).justify(true).applyTo(reasons);
        choice.getReasons().forEach(reason -> add(reasons, choice, reason));
      }
    }
  }

  /** Small, on a line that wraps, which this returns. */
  Composite line(Composite parent) {
    Composite line = widgets.container(parent);
    RowLayoutFactory.fillDefaults().spacing(2).applyTo(line);
    for (Choice choice : choices) {
      add(line, choice, false);
      choice.getReasons().forEach(reason -> add(line, choice, reason));
    }
    return line;
  }

  @Override
  public void show(Response given, boolean newItem) {
    for (Choosable each : buttons) {
      each.button.setChosen(
          given.label().equals(each.label)
              && (each.reason.isEmpty() || given.reason().equals(each.reason)));
    }
  }

  private KeyButton add(Composite parent, Choice choice, boolean large) {
    int number = choices.indexOf(choice) + 1;
    return add(parent, number > MAX_DIGIT ? "" : "" + number, choice, large, choice.getName(), "");
  }

  private void add(Composite parent, Choice choice, Reason reason) {
    add(
        parent,
        reason.getKey().toUpperCase(Locale.ROOT),
        reason,
        false,
        choice.getName(),
        reason.getName());
  }

  private KeyButton add(
      Composite parent, String key, Worded text, boolean large, String label, String reason) {
    String wording = Forms.wording(text);
    var button =
        new KeyButton(
            parent,
            widgets.theme(),
            key,
            wording.equals(key) ? "" : wording,
            large,
            () -> site.answer(label, reason));
    buttons.add(new Choosable(button.withRole(Role.RADIO_BUTTON), label, reason));
    return button;
  }
}
