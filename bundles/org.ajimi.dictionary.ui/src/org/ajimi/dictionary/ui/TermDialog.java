package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.TermHierarchy;
import org.ajimi.ui.dialogs.TaskDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;

/** Asks what a term is a kind of, and how it is read. */
final class TermDialog {
  private TermDialog() {}

  static void open(
      DictionaryEditor editor, String term, String reading, Consumer<DictionaryEdit> save) {
    TermHierarchy tree = editor.snapshot().hierarchy();
    String above = tree.broader(term).orElse("");
    TaskDialog.open(
        editor.workspace(),
        say("Kind and reading of %s", "「%s」の種類と読み", term),
        say("Save", "保存"),
        fields -> {
          Text kana = fields.text(say("Reading", "読み"), reading, say("In kana", "かなで入力"));
          Text broader =
              fields.text(
                  say("A kind of", "種類（上位語）"),
                  "",
                  above.isEmpty() ? "" : say("Empty keeps %s", "空欄なら「%s」のまま", above));
          var picker =
              new TermPicker(
                  fields,
                  editor,
                  broader,
                  () -> tree.terms().stream().filter(other -> !tree.isUnder(other, term)).toList(),
                  say("It will be added as a new kind.", "新しい種類として追加されます。"));
          BooleanSupplier top = fields.check(say("A kind of nothing", "上位語なしにする"));
          broader.addListener(SWT.Modify, event -> picker.offerFor(term));
          picker.offerFor(term);
          broader.setFocus();
          return () -> {
            String typed = broader.getText().strip();
            var placing =
                DictionaryEdit.setBroader(
                    List.of(term), top.getAsBoolean() ? "" : typed.isEmpty() ? above : typed);
            var reads = DictionaryEdit.setReading(term, kana.getText().strip());
            boolean moved = top.getAsBoolean() || !typed.isEmpty();
            return editor.checked(
                kana.getText().equals(reading) ? placing : moved ? placing.and(reads) : reads);
          };
        },
        save);
  }
}
