package org.ajimi.ui.items;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ajimi.annotation.AnswerRules;
import org.ajimi.annotation.FormTypes;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.Item;
import org.ajimi.annotation.Response;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Services;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.AccessibleElement;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.ajimi.ui.widgets.ScreenPixels;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.forms.IFormColors;
import org.eclipse.ui.forms.widgets.FormToolkit;
import org.eclipse.ui.forms.widgets.ScrolledForm;
import org.eclipse.ui.forms.widgets.Section;

/** Draws a form with Eclipse Forms: a section for each group, and a row for each question. */
final class QuestionSheet {

  private final WidgetFactory widgets;
  private final Shortcuts keys;
  private final AnswerPanel.Listener listener;
  private final FormToolkit toolkit;
  private final List<QuestionView.Controls> controls = new ArrayList<>();
  private final Map<Integer, Composite> rows = new HashMap<>();
  private final NavigableMap<Integer, Text> comments = new TreeMap<>();
  private final Consumer<Optional<Item>> itemHeading;
  private Optional<ScrolledForm> scrolled = Optional.empty();
  private Optional<Item> item = Optional.empty();
  private int current;

  private record QuestionSite(
      QuestionSheet sheet,
      WidgetFactory widgets,
      Composite parent,
      Question question,
      int index,
      boolean sole)
      implements QuestionView.Site {
    @Override
    public Composite row(int columns) {
      return sheet.row(parent, question, index, columns);
    }

    @Override
    public Optional<Composite> soleArea() {
      return sole ? Optional.of(parent) : Optional.empty();
    }

    @Override
    public void answer(String label, String reason) {
      sheet.answer(index, label, reason);
    }
  }

  QuestionSheet(
      Composite parent,
      WidgetFactory widgets,
      Form form,
      Services services,
      Shortcuts keys,
      AnswerPanel.Listener listener) {
    this.widgets = widgets;
    this.keys = keys;
    this.listener = listener;
    ItemView itemView = ItemView.of(form, services);
    boolean compares = FormTypes.installed(services).compares(form);
    boolean beneath = itemView.widths(compares).isEmpty();
    toolkit = new FormToolkit(parent.getDisplay());
    toolkit.setBackground(parent.getBackground());
    toolkit.getColors().setForeground(widgets.theme().foreground());
    toolkit.getColors().createColor(IFormColors.SEPARATOR, widgets.theme().line().getRGB());
    Composite panel = beneath ? parent : panel(parent);
    itemHeading = itemView.heading(panel, widgets, compares);
    Composite body =
        beneath ? WidgetFactory.wide(toolkit.createForm(panel)).getBody() : scrolledBody(panel);
    body.addListener(SWT.Dispose, event -> toolkit.dispose());
    body.setBackgroundMode(SWT.INHERIT_DEFAULT);
    GridLayoutFactory.fillDefaults().spacing(0, beneath ? 2 : WidgetFactory.GAP).applyTo(body);
    addQuestions(body, form.getQuestions(), beneath, services.all(QuestionView.class));
  }

  private void addQuestions(
      Composite body, List<Question> questions, boolean beneath, List<QuestionView> views) {
    boolean sole = beneath && questions.size() == 1;
    Composite group = body;
    String heading = "";
    for (Question question : questions) {
      if (!sole && !Forms.group(question).equals(heading)) {
        heading = Forms.group(question);
        group = heading.isEmpty() ? body : section(body, heading);
      }
      var site = new QuestionSite(this, widgets, group, question, controls.size(), sole);
      QuestionView.Controls made =
          KeyedService.find(views, question.getKind())
              .map(view -> view.create(site))
              .orElseGet(
                  () ->
                      ChoiceButtons.fitting(
                          site, buttons -> WidgetFactory.wide(buttons.line(site.row(1)))));
      made.commentField().ifPresent(field -> addComment(field, site.index));
      controls.add(made);
    }
  }

  private Composite panel(Composite parent) {
    Composite panel = WidgetFactory.full(widgets.column(parent));
    GridLayoutFactory.fillDefaults()
        .margins(WidgetFactory.GAP, WidgetFactory.GAP)
        .spacing(0, WidgetFactory.GAP)
        .applyTo(panel);
    return panel;
  }

  private Composite scrolledBody(Composite panel) {
    ScrolledForm made = WidgetFactory.full(toolkit.createScrolledForm(panel));
    // The form is first laid out as if it needed no scroll bar.
    made.addListener(SWT.Resize, event -> made.getDisplay().asyncExec(() -> reflow(made)));
    scrolled = Optional.of(made);
    return made.getBody();
  }

  private static void reflow(ScrolledForm form) {
    if (!form.isDisposed()) {
      form.reflow(true);
    }
  }

  private Composite section(Composite body, String heading) {
    Section section = WidgetFactory.wide(toolkit.createSection(body, SWT.NONE));
    section.setFont(widgets.theme().font(Theme.Face.STRONG));
    section.setTitleBarForeground(widgets.theme().accent());
    section.setText(WidgetFactory.escapeMnemonics(heading));
    toolkit.createCompositeSeparator(section);
    Composite client = widgets.column(section);
    ((GridLayout) client.getLayout()).verticalSpacing = 2;
    section.setClient(client);
    return client;
  }

  private Composite row(Composite parent, Question question, int index, int columns) {
    Composite row = WidgetFactory.wide(widgets.container(parent));

    GridLayoutFactory.fillDefaults()
        .numColumns(columns)
        .extendedMargins(12, 4, 6, 6)
        .spacing(4, 6)
        .applyTo(row);
    row.addPaintListener(
        event -> {
          if (index == current && item.isPresent()) {
            Point size = row.getSize();
            event.gc.setBackground(widgets.theme().accent());
            event.gc.fillRectangle(0, 0, 4, size.y - ScreenPixels.EDGE);
            event.gc.setForeground(widgets.theme().accent());
            event.gc.drawRectangle(0, 0, size.x - ScreenPixels.EDGE, size.y - ScreenPixels.EDGE);
          }
        });
    Accessibility.describe(row, () -> AccessibleElement.of(Role.GROUP, Forms.wording(question)));
    rows.put(index, row);
    widgets.paragraph(row, Forms.wording(question)).setForeground(widgets.theme().foreground());
    return row;
  }

  private void addComment(Text field, int index) {
    field.setTextLimit(AnswerRules.MAX_NOTE_LENGTH);
    field.addListener(SWT.DefaultSelection, event -> answer(index, "", ""));
    field.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_ESCAPE) {
            keys.takeFocus();
          }
        });
    comments.put(index, field);
  }

  void answer(int question, String label, String reason) {
    if (comments.containsKey(question)) {
      keys.takeFocus();
      listener.commented(question, comments.get(question).getText().strip());
    } else {
      listener.answered(question, label, reason);
    }
  }

  /** Goes to the current question's field, or else to the next comment's. */
  void writeComment() {
    comments.tailMap(current).values().stream().findFirst().ifPresent(Text::setFocus);
  }

  void show(Optional<Item> next, List<Response> responses, int question) {
    boolean moved = !next.equals(item);
    if (moved || next.isEmpty()) {
      itemHeading.accept(next);
    }
    for (int i = 0; i < controls.size(); i++) {
      controls.get(i).show(responses.isEmpty() ? Response.NONE : responses.get(i), moved);
    }
    item = next;
    if (rows.containsKey(current)) {
      rows.get(current).redraw();
    }
    if (rows.containsKey(question)) {
      rows.get(question).redraw();
      scrolled.ifPresent(form -> form.showControl(rows.get(question)));
    }
    current = question;
  }
}
