package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FormFields;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Asks for a name with its canonical form, kind and reading, and offers the likeliest forms. */
public final class NameDialog {

  private final Text name;
  private final Text canonical;
  private final TermPicker picker;
  private final Text kind;
  private final Text reading;

  private NameDialog(FormFields fields, DictionaryEditor editor, String first) {

    DictionarySnapshot snapshot = editor.snapshot();
    name = fields.text(say("Name", "名前"), first, "");
    canonical =
        fields.text(
            say("Variant of", "代表表記"), "", say("Empty for a name of its own", "空欄なら独立した名前"));
    picker =
        new TermPicker(
            fields,
            editor,
            canonical,
            () -> snapshot.groups().keySet(),
            say("It will be added as a new name.", "新しい名前として追加されます。"));
    kind = fields.text(say("A kind of", "種類（上位語）"), "", say("Optional", "省略可"));
    reading = fields.text(say("Reading", "読み"), "", say("Optional, in kana", "省略可。かなで入力"));
  }

  /** The watcher is given each edit as it is typed, and may say on the label what it would do. */
  public static void open(
      DictionaryEditor editor, String name, BiConsumer<DictionaryEdit, Label> watcher) {
    TaskDialog.open(
        editor.workspace(),
        name.isEmpty() ? say("Add a name", "名前を追加") : say("Make a variant", "別表記にする"),
        say("Save", "保存"),
        fields -> {
          var dialog = new NameDialog(fields, editor, name);
          Label effect = editor.workspace().widgets().paragraph(fields.line(""), "\n");
          dialog.start(edit -> watcher.accept(edit, effect));
          return () -> editor.checked(dialog.annotated());
        },
        editor::apply);
  }

  private void start(Consumer<DictionaryEdit> watcher) {
    for (Text field : List.of(name, canonical)) {
      field.addListener(
          SWT.Modify,
          event -> {
            picker.offerFor(name.getText());
            if (!name.getText().isBlank()) {
              watcher.accept(edit());
            }
          });
    }
    picker.offerFor(name.getText());
    (name.getText().isEmpty() ? name : canonical).setFocus();
  }

  private DictionaryEdit annotated() {
    String typed = name.getText().strip();
    DictionaryEdit edit = edit();
    if (!kind.getText().isBlank()) {
      edit = edit.and(DictionaryEdit.setBroader(List.of(typed), kind.getText().strip()));
    }
    return reading.getText().isBlank()
        ? edit
        : edit.and(DictionaryEdit.setReading(typed, reading.getText().strip()));
  }

  private DictionaryEdit edit() {
    List<String> names = List.of(name.getText().strip());
    String form = canonical.getText().strip();
    return form.isEmpty() ? DictionaryEdit.accept(names) : DictionaryEdit.makeVariants(names, form);
  }
}
