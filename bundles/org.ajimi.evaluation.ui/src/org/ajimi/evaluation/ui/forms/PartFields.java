package org.ajimi.evaluation.ui.forms;

import static org.ajimi.core.Language.say;
import static org.ajimi.model.form.FormPackage.Literals.QUESTION__GROUP_ENGLISH;
import static org.ajimi.model.form.FormPackage.Literals.QUESTION__GROUP_JAPANESE;
import static org.ajimi.model.form.FormPackage.Literals.QUESTION__TOPIC_ENGLISH;
import static org.ajimi.model.form.FormPackage.Literals.QUESTION__TOPIC_JAPANESE;
import static org.ajimi.model.form.FormPackage.Literals.WORDED__ENGLISH;
import static org.ajimi.model.form.FormPackage.Literals.WORDED__JAPANESE;
import static org.ajimi.model.form.FormPackage.Literals.WORDED__NAME;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.ItemType;
import org.ajimi.annotation.QuestionType;
import org.ajimi.annotation.types.TitleItemType;
import org.ajimi.core.Services;
import org.ajimi.evaluation.checks.TitleCheck;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.model.form.Choice;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.model.form.Worded;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The fields of a form or of one question. Each keystroke is an edit of the draft. */
record PartFields(
    Composite parent, WidgetFactory widgets, FormDraft draft, Services services, Runnable typed) {
  /** One for each digit key. */
  private static final int MOST_CHOICES = 9;

  /** The subject decides which fields a question has, so a change of it calls {@code rebuild}. */
  void ofForm(Runnable rebuild) {
    var fields = new FormFields(parent, widgets);
    Function<Form, Worded> form = it -> it;
    field(fields.line(say("Name", "名前")), "", form, WORDED__NAME);
    field(fields.line("English"), "", form, WORDED__ENGLISH);
    field(fields.line("日本語"), "", form, WORDED__JAPANESE);
    List<ItemType> subjects = draft.types().itemTypes();
    IntConsumer choose =
        i -> {
          draft.edit(it -> it.setSubject(subjects.get(i).key()));
          rebuild.run();
          typed.run();
        };
    WidgetFactory.wide(
            widgets.choice(
                fields.line(say("Judges", "評価の対象")),
                subjects.stream().map(ItemType::title).toList(),
                choose))
        .select(subjects.indexOf(draft.types().of(draft.form())));
  }

  void ofQuestion(int index, Runnable rebuild) {
    Function<Form, Question> question = form -> form.getQuestions().get(index);
    var fields = new FormFields(parent, widgets);
    field(
        fields.line(say("Name", "名前")),
        say("as exports give it", "書き出しでの名前"),
        question,
        WORDED__NAME);
    field(fields.line("English"), "", question, WORDED__ENGLISH);
    field(fields.line("日本語"), "", question, WORDED__JAPANESE);
    both(
        fields.line(say("In results", "結果の見出し")),
        question,
        QUESTION__TOPIC_ENGLISH,
        QUESTION__TOPIC_JAPANESE);
    both(
        fields.line(say("Section", "グループ")),
        question,
        QUESTION__GROUP_ENGLISH,
        QUESTION__GROUP_JAPANESE);
    if (TitleItemType.NAME.equals(draft.form().getSubject())
        && draft.types().of(question.apply(draft.form())).has(QuestionType.Trait.PASS_OR_FAIL)) {
      check(fields.line(say("Compare with", "比べるチェック")), question);
    }
    choices(question, rebuild);
  }

  private void check(Composite line, Function<Form, Question> question) {
    List<String> keys = new ArrayList<>(List.of(""));
    List<String> titles = new ArrayList<>(List.of(say("No automatic check", "なし")));
    for (TitleCheck check : TitleCheck.installed(services)) {
      keys.add(check.key());
      titles.add(check.title());
    }
    IntConsumer choose =
        i -> {
          draft.edit(form -> question.apply(form).setCheck(keys.get(i)));
          typed.run();
        };
    WidgetFactory.wide(widgets.choice(line, titles, choose))
        .select(keys.indexOf(question.apply(draft.form()).getCheck()));
  }

  private void choices(Function<Form, Question> question, Runnable rebuild) {
    Question now = question.apply(draft.form());
    QuestionType type = draft.types().of(now);
    int count = now.getChoices().size();
    widgets.label(parent, say("Answers", "選択肢"), Theme.Face.STRONG, widgets.theme().foreground());
    Composite grid = WidgetFactory.wide(widgets.row(parent, 3));
    ((GridLayout) grid.getLayout()).verticalSpacing = 3;
    for (int i = 0; i < count; i++) {
      int position = i;
      Function<Form, Choice> choice = question.andThen(it -> it.getChoices().get(position));
      field(grid, "", choice, WORDED__NAME)
          .setEnabled(
              !type.has(QuestionType.Trait.FIXED_LABELS) && !type.has(QuestionType.Trait.NUMERIC));
      field(grid, "English", choice, WORDED__ENGLISH);
      field(grid, "日本語", choice, WORDED__JAPANESE);
    }
    if (!type.has(QuestionType.Trait.FIXED_LABELS)) {
      Composite tools = widgets.row(parent, 2);
      Function<Consumer<Question>, Runnable> editing =
          edit ->
              () -> {
                draft.edit(form -> edit.accept(question.apply(form)));
                rebuild.run();
              };
      widgets
          .button(
              tools,
              say("Add an answer", "選択肢を追加"),
              editing.apply(it -> it.getChoices().add(Forms.choice(type.nextLabel(it)))))
          .setEnabled(count < MOST_CHOICES);
      widgets
          .button(
              tools,
              say("Remove the last", "最後を削除"),
              editing.apply(it -> it.getChoices().remove(count - 1)))
          .setEnabled(count > 2);
    }
  }

  private void both(
      Composite line, Function<Form, Question> part, EAttribute english, EAttribute japanese) {
    Composite pair = WidgetFactory.wide(widgets.row(line, 2));
    field(pair, "English", part, english);
    field(pair, "日本語", part, japanese);
  }

  private Text field(
      Composite line, String hint, Function<Form, ? extends Worded> part, EAttribute attribute) {
    Text field = WidgetFactory.wide(widgets.field(line, hint, 0));
    field.setText(String.valueOf(part.apply(draft.form()).eGet(attribute)));
    Accessibility.name(field, attribute::getName);
    String name = CampaignNames.randomId();
    field.addListener(
        SWT.Modify,
        event -> {
          draft.type(name, form -> part.apply(form).eSet(attribute, field.getText()));
          typed.run();
        });
    return field;
  }
}
