package org.ajimi.evaluation.ui.forms;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.Guideline;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.ui.Commands;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The form editor: its questions, the chosen one's fields, and the form as evaluators will see it.
 */
final class FormEditor {
  private final PartSite site;
  private final FormDraft draft;
  private final ProjectForms projectForms;
  private final Composite formFields;
  private final QuestionList questions;
  private final Composite fields;
  private final FormPreview preview;
  private final Button undo;
  private final Button redo;
  private final Button save;
  private final Label state;

  FormEditor(PartSite site, FormDraft draft, List<String> names) {
    this.site = site;
    this.draft = draft;
    projectForms = new ProjectForms(site.project());
    WidgetFactory widgets = site.widgets();
    state = widgets.note(site.toolbarSlot(), "");
    Map<String, Runnable> forms = new LinkedHashMap<>();
    forms.put(say("A new form", "新しいフォーム"), () -> open(projectForms::blank));
    names.forEach(name -> forms.put(name, () -> open(() -> projectForms.open(name))));
    widgets.menu(site.toolbarSlot(), say("Open", "開く"), forms);
    undo = site.button(say("Undo", "元に戻す"), () -> change(draft::undo));
    redo = site.button(say("Redo", "やり直す"), () -> change(draft::redo));
    site.button(say("Guideline…", "ガイドライン…"), this::editGuideline);
    save = site.button(say("Save", "保存"), this::save);
    SashForm split = widgets.split(site.body(), SWT.HORIZONTAL);
    Composite left = widgets.column(split);
    formFields =
        WidgetFactory.wide(
            widgets.column(WidgetFactory.wide(widgets.card(left, say("Form", "フォーム")))));
    questions =
        new QuestionList(
            WidgetFactory.full(widgets.card(left, say("Questions", "質問"))),
            widgets,
            draft,
            this::rebuild,
            this::showQuestion);
    fields =
        WidgetFactory.full(
            widgets.column(widgets.card(split, say("The chosen question", "選択中の質問"))));
    preview =
        new FormPreview(
            widgets.card(split, say("Preview: try it", "プレビュー（回答を試せます）")),
            widgets,
            site.workspace().services());
    widgets.restoreWeights(split, "forms-tab", 27, 35, 38);
    site.onCommand(Commands.UNDO, split, draft::canUndo, () -> change(draft::undo));
    site.onCommand(Commands.REDO, split, draft::canRedo, () -> change(draft::redo));
    site.onCommand(Commands.SAVE, split, save::isEnabled, this::save);
  }

  private void open(Supplier<FormSource> form) {
    site.workspace()
        .jobs()
        .run(
            fields,
            say("Loading", "読み込み中"),
            progress -> {
              FormSource source = form.get();
              source.checked(draft.types());
              return source;
            },
            source -> change(() -> draft.open(source)));
  }

  private void change(Runnable change) {
    change.run();
    rebuild();
  }

  void rebuild() {
    WidgetFactory.refill(
        formFields,
        () ->
            new PartFields(
                    formFields,
                    site.widgets(),
                    draft,
                    site.workspace().services(),
                    this::refreshAfterEdit)
                .ofForm(questions::show));
    questions.show();
    refreshAfterEdit();
    site.body().layout(true, true);
  }

  private void showQuestion(OptionalInt index) {
    WidgetFactory.refill(
        fields,
        () ->
            index.ifPresentOrElse(
                at ->
                    new PartFields(
                            fields,
                            site.widgets(),
                            draft,
                            site.workspace().services(),
                            this::refreshAfterEdit)
                        .ofQuestion(at, this::rebuild),
                () ->
                    site.widgets()
                        .paragraph(fields, say("Add a question on the left.", "左で質問を追加してください。"))));
  }

  /** After any edit, without rebuilding the field that is being typed in. */
  private void refreshAfterEdit() {
    site.workspace().shared(OpenFormDraft.class).store(draft);
    Optional<String> fault = draft.fault();
    questions.refresh();
    preview.show(draft.form(), fault);
    undo.setEnabled(draft.canUndo());
    redo.setEnabled(draft.canRedo());
    save.setEnabled(draft.isChanged() && fault.isEmpty());
    WidgetFactory.setText(
        state,
        ProjectForms.stem(draft.form()) + (draft.isChanged() ? say(" (not saved)", "（未保存）") : ""));
    state.requestLayout();
  }

  private void editGuideline() {
    TaskDialog.<Guideline>open(
        site.workspace(),
        say("The form's guideline (Markdown)", "フォームのガイドライン（Markdown）"),
        say("Apply", "適用"),
        form -> {
          Text english = form.area("English", draft.source().guideline().english(), 220);
          Text japanese = form.area("日本語", draft.source().guideline().japanese(), 220);
          return () -> {
            var typed = new Guideline(english.getText(), japanese.getText());
            return progress -> typed;
          };
        },
        typed -> change(() -> draft.setGuideline(typed)));
  }

  private void save() {
    if (save.isEnabled()) {
      FormSource source = draft.source();
      String openedAs = draft.openedAs();
      site.workspace()
          .jobs()
          .run(
              fields,
              say("Saving", "保存中"),
              progress -> projectForms.saveEdited(source, openedAs, draft.types()),
              saved -> {
                draft.open(saved.source());
                site.workspace().showStatus(saved.summary());
                site.reload();
              });
    }
  }
}
