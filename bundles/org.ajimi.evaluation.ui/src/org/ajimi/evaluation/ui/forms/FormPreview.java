package org.ajimi.evaluation.ui.forms;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.Response;
import org.ajimi.core.Services;
import org.ajimi.evaluation.forms.FormPartFactory;
import org.ajimi.model.form.Form;
import org.ajimi.ui.items.AnswerPanel;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A draft, drawn as the Label tab draws it. It can be answered, and nothing is stored. */
final class FormPreview implements AnswerPanel.Listener {
  /** Long enough that the form is not drawn anew for each letter of a word. */
  private static final int PAUSE_MILLIS = 150;

  private final WidgetFactory widgets;
  private final Services services;
  private final Composite area;
  private final Label fault;
  private final Runnable draw = this::draw;
  private final List<Response> responses = new ArrayList<>();
  private Form form = FormPartFactory.form("");
  private Optional<AnswerPanel> answerPanel = Optional.empty();

  FormPreview(Composite card, WidgetFactory widgets, Services services) {
    this.services = services;
    this.widgets = widgets;
    fault = widgets.paragraph(card, "");
    fault.setForeground(widgets.theme().warning());
    area = WidgetFactory.full(widgets.container(card));
  }

  void show(Form next, Optional<String> problem) {
    form = next;
    WidgetFactory.setText(
        fault,
        problem.map(text -> say("It cannot be saved yet: %s", "まだ保存できません: %s", text)).orElse(""));
    WidgetFactory.setShown(fault, problem.isPresent());
    fault.requestLayout();
    area.getDisplay().timerExec(PAUSE_MILLIS, draw);
  }

  private void draw() {
    if (!area.isDisposed()) {
      WidgetFactory.refill(
          area,
          () -> {
            Composite scope = widgets.column(area);
            answerPanel =
                form.getQuestions().isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                        new AnswerPanel(
                            scope, widgets, form, services, new Shortcuts(scope), this));
          });
      responses.clear();
      responses.addAll(Collections.nCopies(form.getQuestions().size(), Response.NONE));
      selectQuestion(0);
    }
  }

  @Override
  public void answered(int question, String label, String reason) {
    responses.set(question, responses.get(question).withLabel(label, reason));
    selectQuestion((question + 1) % responses.size());
  }

  @Override
  public void commented(int question, String text) {
    responses.set(question, Response.NONE.withNote(text));
    answered(question, Forms.labels(form.getQuestions().get(question)).get(0), "");
  }

  private void selectQuestion(int question) {
    var example = new Item("example", "", "", false, "ご飯がすすむ☆鶏ねぎ照り焼き", "簡単♪鶏の甘辛焼き", Map.of(), "");
    answerPanel.ifPresent(it -> it.show(Optional.of(example), responses, question));
  }
}
