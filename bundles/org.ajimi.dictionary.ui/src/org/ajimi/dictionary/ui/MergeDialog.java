package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.ajimi.core.Problem;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryTable;
import org.ajimi.dictionary.Edit;
import org.ajimi.dictionary.Merge;
import org.ajimi.dictionary.Merge.Conflict;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.ui.widgets.Column;
import org.ajimi.ui.widgets.Key;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.Kit;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.Rows;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TaskDialog;
import org.eclipse.swt.widgets.Composite;

/** Asks for another curator's copy, and then for a decision on each conflict. */
final class MergeDialog {
  private record Compared(String source, Merge merge) {}

  private MergeDialog() {}

  static Problem noFile() {
    return Problem.of("Choose a file.", "ファイルを選んでください。");
  }

  static void ask(Editor editor, String patterns) {
    DictionaryFile ours = editor.file();
    TaskDialog.open(
        editor.workspace(),
        say("Merge another curator's copy", "他の人の辞書と統合"),
        say("Compare", "比較する"),
        fields -> {
          var theirs = fields.file(say("Their copy", "相手の辞書"), "", patterns);
          var base = fields.file(say("Common copy", "共通の元の辞書"), say("optional", "省略可"), patterns);
          BooleanSupplier fresh =
              fields.check(
                  say("We both began with a new project's dictionary", "どちらも新規プロジェクトの辞書から始めた"));
          fields.note(
              say(
                  "With the copy that you both began with, removals carry over and there are fewer conflicts.",
                  "共通の元の辞書があれば、削除も反映され、競合が減ります。"));
          return () -> {
            Path file = theirs.get().orElseThrow(MergeDialog::noFile);
            Optional<Path> common = base.get();
            boolean starter = fresh.getAsBoolean();
            return progress -> {
              Vocabulary was =
                  common
                      .map(DictionaryTable::read)
                      .orElseGet(() -> starter ? ours.kind().starter() : Vocabulary.EMPTY);
              return new Compared(
                  String.valueOf(file.getFileName()),
                  new Merge(was, ours.read(), DictionaryTable.read(file)));
            };
          };
        },
        compared -> decide(editor, compared));
  }

  private static void decide(Editor editor, Compared compared) {
    Merge merge = compared.merge;
    Set<Conflict> conceded = new LinkedHashSet<>();
    TaskDialog.open(
        editor.workspace(),
        say("Merge %s", "%s を統合", compared.source),
        say("Merge", "統合する"),
        fields -> {
          fields.note(
              say(
                  "%,d of their changes need no decision. %,d conflict with yours.",
                  "相手の変更のうち %,d 件はそのまま取り込めます。競合は %,d 件です。",
                  merge.agreed(),
                  merge.conflicts().size()));
          if (!merge.conflicts().isEmpty()) {
            list(fields.line(""), editor.workspace().kit(), merge.conflicts(), conceded);
          }
          return () -> {
            Edit edit = merge.edit(compared.source, conceded);
            return progress -> edit;
          };
        },
        editor::apply);
  }

  private static void list(
      Composite parent, Kit kit, List<Conflict> conflicts, Set<Conflict> conceded) {
    Composite box = Kit.wide(kit.column(parent));
    var table =
        Kit.band(
            new RowTable<Conflict>(
                box,
                kit,
                List.of(
                    Column.text(say("Name", "名前"), 26, Conflict::name),
                    Column.text(
                        say("Yours", "自分"),
                        37,
                        c -> mark(!conceded.contains(c)) + Conflict.describe(c.ours())),
                    Column.text(
                        say("Theirs", "相手"),
                        37,
                        c -> mark(conceded.contains(c)) + Conflict.describe(c.theirs())))),
            280);
    var keys = new Shortcuts(box);
    Consumer<Consumer<Conflict>> settle =
        side -> {
          table.selection().ifPresent(side);
          table.select(table.selectedIndex() + 1);
        };
    table.moveWith(keys);
    Composite buttons = kit.row(box, 3);
    KeyButton.bound(
        buttons, kit, keys, Key.OURS, Key.OURS.meaning(), () -> settle.accept(conceded::remove));
    KeyButton.bound(
        buttons, kit, keys, Key.THEIRS, Key.THEIRS.meaning(), () -> settle.accept(conceded::add));
    KeyButton.bound(
        buttons,
        kit,
        keys,
        Key.ALL_THEIRS,
        Key.ALL_THEIRS.meaning(),
        () -> {
          conceded.addAll(conflicts);
          table.redraw();
        });
    table.show(Rows.of(conflicts), "");
    table.select(0);
  }

  private static String mark(boolean chosen) {
    return chosen ? "● " : "○ ";
  }
}
