package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryColumn;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryLayout;
import org.ajimi.dictionary.DictionaryRows;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FormFields;

/** Asks for a table of names. If it has faults or moves known names, asks again with a list. */
final class NameImportDialog {
  /** What the file's first row and its columns are. */
  private enum Form {
    HEADED,
    GROUPS,
    NUMBERED;

    String label() {
      return switch (this) {
        case HEADED -> say("A header row, or a .dictionary file", "見出し行がある、または .dictionary ファイル");
        case GROUPS ->
            say("No header: a group a row, canonical form first", "見出しなし: 1 行 1 グループ、先頭が代表表記");
        case NUMBERED -> say("No header: the two columns below", "見出しなし: 下の 2 列を使う");
      };
    }
  }

  private NameImportDialog() {}

  static void open(DictionaryEditor editor, String patterns) {
    TaskDialog.open(
        editor.workspace(),
        say("Import names", "名前を取り込む"),
        say("Import", "取り込む"),
        fields -> {
          var file = fields.file(say("File", "ファイル"), "", patterns);
          Supplier<Form> form =
              fields.choice(say("It has", "形式"), List.of(Form.values()), Form::label);
          IntSupplier name = fields.number(say("If two columns: names", "2 列のとき: 名前"), 1);
          IntSupplier canonical = fields.number(say("and canonical forms", "代表表記"), 2);
          fields.note(
              say(
                  "A header row has name, and optionally canonical, broader and reading; or words, for a group in one cell.",
                  "見出し行の列名は name と、必要に応じて canonical、broader、reading です。1 セルに 1 グループなら words とします。"));
          BooleanSupplier replace =
              fields.check(say("Replace the present dictionary", "現在の辞書を置き換える"));
          return () -> {
            Path path = file.get().orElseThrow(MergeDialog::noFile);
            DictionaryLayout layout =
                form.get() == Form.NUMBERED
                    ? numbered(name.getAsInt(), canonical.getAsInt())
                    : new DictionaryLayout(Map.of(), form.get() == Form.GROUPS);
            boolean replacing = replace.getAsBoolean();
            return progress ->
                new DictionaryImport(
                    DictionaryRows.read(path, layout), editor.file().read(), replacing);
          };
        },
        sound -> confirm(editor, sound));
  }

  private static DictionaryLayout numbered(int name, int canonical) {
    if (name == canonical) {
      throw Problem.of("Give two different columns.", "異なる 2 つの列を指定してください。");
    }
    return new DictionaryLayout(
        Map.of(
            Integer.toString(name),
            DictionaryColumn.NAME,
            Integer.toString(canonical),
            DictionaryColumn.CANONICAL),
        false);
  }

  private static void confirm(DictionaryEditor editor, DictionaryImport sound) {
    if (sound.problems().isEmpty() && sound.moves().isEmpty()) {
      editor.apply(sound.edit());
      return;
    }
    TaskDialog.open(
        editor.workspace(),
        say("Before importing", "取り込む前の確認"),
        say("Import", "取り込む"),
        fields -> {
          list(fields, say("Left out", "取り込まない内容"), sound.problems());
          list(fields, say("Known names", "登録済みの名前"), sound.moves());
          fields.note(say("All else is imported. This can be undone.", "そのほかはすべて取り込みます。元に戻せます。"));
          return () -> editor.checked(sound.edit());
        },
        editor::apply);
  }

  private static void list(FormFields fields, String label, List<String> lines) {
    if (!lines.isEmpty()) {
      fields.area(label, String.join("\n", lines), 150).setEditable(false);
    }
  }
}
