package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.function.Supplier;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryMerge.Conflict;
import org.ajimi.dictionary.StarterOffer;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;

/** Shows what the starter dictionary offers, to take or to decline. */
final class StarterDialog {
  private StarterDialog() {}

  static void open(DictionaryEditor editor) {
    Workspace workspace = editor.workspace();
    DictionaryFile file = editor.file();
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Comparing", "比較中"),
            progress -> new StarterOffer(file.kind(), file.read()),
            offer -> ask(editor, offer));
  }

  private static void ask(DictionaryEditor editor, StarterOffer offer) {
    TaskDialog.open(
        editor.workspace(),
        say("Additions to the starter dictionary", "初期辞書の追加分"),
        say("Apply", "適用"),
        fields -> {
          fields.note(offer.summary());
          List<TableColumnSpec<Conflict>> columns =
              List.of(
                  TableColumnSpec.text(say("Name", "名前"), 30, Conflict::name),
                  TableColumnSpec.text(
                      say("Now", "現在"), 30, change -> Conflict.describe(change.ours())),
                  TableColumnSpec.text(
                      say("Offered", "追加分"), 40, change -> Conflict.describe(change.theirs())));
          WidgetFactory.fixedHeight(
                  new RowTable<>(fields.line(""), editor.workspace().widgets(), columns), 260)
              .show(TableRows.of(offer.changes()), "");
          Supplier<Boolean> take =
              fields.choice(
                  say("Decision", "選択"),
                  List.of(true, false),
                  yes ->
                      yes
                          ? say("Take them. This can be undone", "取り込む（元に戻せます）")
                          : say("Decline, and do not offer them again", "見送る（再び案内しません）"));
          return () -> editor.checked(take.get() ? offer.take() : StarterOffer.decline());
        },
        editor::apply);
  }
}
