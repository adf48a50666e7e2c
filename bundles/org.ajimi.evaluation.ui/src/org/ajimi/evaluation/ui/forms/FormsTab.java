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
import org.ajimi.evaluation.forms.FormShelf;
import org.ajimi.evaluation.ui.Pane;
import org.ajimi.ui.widgets.Chords;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.TaskDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The form editor: its questions, the chosen one's fields, and the form as evaluators will see it.
 */
public final class FormsTab {
  private final Pane pane;
  private final FormDraft draft;
  private final FormShelf shelf;
  private final Composite formFields;
  private final QuestionList questions;
  private final Composite fields;
  private final FormPreview preview;
  private final Button undo;
  private final Button redo;
  private final Button save;
  private final Label state;

  private FormsTab(Pane pane, FormDraft draft, List<String> names) {
    this.pane = pane;
    this.draft = draft;
    shelf = new FormShelf(pane.project());
    Kit kit = pane.kit();
    state = kit.note(pane.tool(), "");
    Map<String, Runnable> forms = new LinkedHashMap<>();
    forms.put(say("A new form", "新しいフォーム"), () -> open(shelf::blank));
    names.forEach(name -> forms.put(name, () -> open(() -> shelf.open(name))));
    kit.menu(pane.tool(), say("Open", "開く"), forms);
    undo = kit.button(pane.tool(), say("Undo", "元に戻す"), () -> change(draft::undo));
    redo = kit.button(pane.tool(), say("Redo", "やり直す"), () -> change(draft::redo));
    kit.button(pane.tool(), say("Guideline…", "ガイドライン…"), this::guide);
    save = kit.button(pane.tool(), say("Save", "保存"), this::save);
    SashForm split = kit.split(pane.body(), SWT.HORIZONTAL);
    Composite left = kit.column(split);
    formFields = Kit.wide(kit.column(Kit.wide(kit.card(left, say("Form", "フォーム")))));
    questions =
        new QuestionList(
            Kit.full(kit.card(left, say("Questions", "質問"))),
            kit,
            draft,
            this::rebuild,
            this::showQuestion);
    fields = Kit.full(kit.column(kit.card(split, say("The chosen question", "選択中の質問"))));
    preview = new FormPreview(kit.card(split, say("Preview: try it", "プレビュー（回答を試せます）")), kit);
    kit.weigh(split, "forms-tab", 27, 35, 38);
    Chords.on(split, Key.UNDO, () -> change(draft::undo));
    Chords.on(split, Key.REDO, () -> change(draft::redo));
    Chords.on(split, Key.SAVE, this::save);
  }

  public static void open(Pane pane) {
    record Start(List<String> names, FormDraft first) {}
    pane.load(
        say("Loading", "読み込み中"),
        progress -> {
          var shelf = new FormShelf(pane.project());
          List<String> names = shelf.names();
          return new Start(names, new FormDraft(shelf.open(names.get(0))));
        },
        start -> new FormsTab(pane, pane.bench().draft(start.first), start.names).rebuild());
  }

  private void open(Supplier<FormSource> form) {
    pane.workspace()
        .jobs()
        .run(
            fields,
            say("Loading", "読み込み中"),
            progress -> form.get(),
            source -> change(() -> draft.open(source)));
  }

  private void change(Runnable change) {
    change.run();
    rebuild();
  }

  private void rebuild() {
    Kit.refill(
        formFields,
        () -> new PartFields(formFields, pane.kit(), draft, this::follow).ofForm(questions::show));
    questions.show();
    follow();
    pane.body().layout(true, true);
  }

  private void showQuestion(OptionalInt index) {
    Kit.refill(
        fields,
        () ->
            index.ifPresentOrElse(
                at ->
                    new PartFields(fields, pane.kit(), draft, this::follow)
                        .ofQuestion(at, this::rebuild),
                () ->
                    pane.kit()
                        .paragraph(fields, say("Add a question on the left.", "左で質問を追加してください。"))));
  }

  /** After any edit, without rebuilding the field that is being typed in. */
  private void follow() {
    Optional<String> fault = draft.fault();
    questions.refresh();
    preview.show(draft.form(), fault);
    undo.setEnabled(draft.canUndo());
    redo.setEnabled(draft.canRedo());
    save.setEnabled(draft.isChanged() && fault.isEmpty());
    Kit.setText(
        state,
        FormShelf.stem(draft.form()) + (draft.isChanged() ? say(" (not saved)", "（未保存）") : ""));
    state.requestLayout();
  }

  private void guide() {
    TaskDialog.<Guideline>open(
        pane.workspace(),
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
        typed -> change(() -> draft.guide(typed)));
  }

  private void save() {
    if (save.isEnabled()) {
      FormSource source = draft.source();
      String openedAs = draft.openedAs();
      pane.workspace()
          .jobs()
          .run(
              fields,
              say("Saving", "保存中"),
              progress -> shelf.saveEdited(source, openedAs),
              saved -> {
                draft.open(saved.source());
                pane.workspace().tell(saved.summary());
                pane.reload().run();
              });
    }
  }
}
