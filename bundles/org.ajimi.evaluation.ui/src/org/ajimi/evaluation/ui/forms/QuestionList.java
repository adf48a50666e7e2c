package org.ajimi.evaluation.ui.forms;

import static org.ajimi.core.Language.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.QuestionType;
import org.ajimi.evaluation.forms.FormDraft;
import org.ajimi.evaluation.forms.FormPartFactory;
import org.ajimi.model.form.Form;
import org.ajimi.model.form.Question;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** A form's questions, to choose, add, remove and put in order. */
final class QuestionList {
  private final FormDraft draft;
  private final Runnable changed;
  private final Consumer<OptionalInt> chosen;
  private final RowTable<Question> table;
  private int index;

  QuestionList(
      Composite card,
      WidgetFactory widgets,
      FormDraft draft,
      Runnable changed,
      Consumer<OptionalInt> chosen) {
    this.draft = draft;
    this.changed = changed;
    this.chosen = chosen;
    table =
        WidgetFactory.full(
            new RowTable<>(
                card,
                widgets,
                List.of(
                    TableColumnSpec.text(say("Question", "質問"), 66, Forms::wording),
                    TableColumnSpec.text(
                        say("Kind", "種類"), 34, it -> draft.types().of(it).title()))));
    table.onSelect(
        question -> {
          index = table.selectedIndex();
          chosen.accept(OptionalInt.of(index));
        });
    Composite tools = widgets.row(card, 4);
    Map<String, Runnable> kinds = new LinkedHashMap<>();
    draft.types().questionTypes().forEach(type -> kinds.put(type.title(), () -> add(type)));
    widgets.menu(tools, say("Add", "追加"), kinds);
    widgets.button(
        tools, say("Remove", "削除"), () -> edit(0, form -> form.getQuestions().remove(index)));
    widgets.button(
        tools, say("Up", "上へ"), () -> edit(-1, form -> form.getQuestions().move(index - 1, index)));
    widgets.button(
        tools,
        say("Down", "下へ"),
        () -> edit(1, form -> form.getQuestions().move(index + 1, index)));
  }

  void show() {
    table.show(TableRows.of(draft.form().getQuestions()), say("No questions yet.", "質問はまだありません。"));
    table.select(index);
    if (table.size() == 0) {
      chosen.accept(OptionalInt.empty());
    }
  }

  void refresh() {
    table.extend(TableRows.of(draft.form().getQuestions()));
  }

  /** After the chosen question, and in its section. */
  private void add(QuestionType type) {
    Question added =
        FormPartFactory.question(Forms.freeName("question", draft.form().getQuestions()), type);
    table
        .selection()
        .ifPresent(
            before -> {
              added.setGroupEnglish(before.getGroupEnglish());
              added.setGroupJapanese(before.getGroupJapanese());
            });
    index = Math.min(table.size(), index + 1);
    draft.edit(form -> form.getQuestions().add(index, added));
    changed.run();
  }

  /** Makes an edit and moves the selection by the offset, unless that would leave the list. */
  private void edit(int offset, Consumer<Form> edit) {
    if (index + offset >= 0 && index + offset < table.size()) {
      draft.edit(edit);
      index += offset;
      changed.run();
    }
  }
}
