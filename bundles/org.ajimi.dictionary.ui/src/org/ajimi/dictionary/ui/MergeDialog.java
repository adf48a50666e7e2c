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
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryMerge;
import org.ajimi.dictionary.DictionaryMerge.Conflict;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.KeyButton;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.widgets.Composite;

/** Asks for another curator's copy, and then for a decision on each conflict. */
final class MergeDialog {
  private record Compared(String source, DictionaryMerge merge) {}

  private MergeDialog() {}

  static Problem noFile() {
    return Problem.of("Choose a file.", "ファイルを選んでください。");
  }

  static void ask(DictionaryEditor editor, String patterns) {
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
              DictionarySnapshot mine = ours.read();
              DictionarySnapshot other = DictionaryImport.whole(file);
              DictionarySnapshot was =
                  common
                      .map(DictionaryImport::whole)
                      .orElseGet(
                          () ->
                              starter
                                  ? ours.kind().commonStarter(mine, other)
                                  : DictionarySnapshot.EMPTY);
              return new Compared(
                  String.valueOf(file.getFileName()), new DictionaryMerge(was, mine, other));
            };
          };
        },
        compared -> decide(editor, compared));
  }

  private static void decide(DictionaryEditor editor, Compared compared) {
    DictionaryMerge merge = compared.merge;
    Set<Conflict> settledForTheirs = new LinkedHashSet<>();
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
            list(
                fields.line(""), editor.workspace().widgets(), merge.conflicts(), settledForTheirs);
          }
          return () -> {
            DictionaryEdit edit = merge.edit(compared.source, settledForTheirs);
            return progress -> edit;
          };
        },
        editor::apply);
  }

  private static void list(
      Composite parent,
      WidgetFactory widgets,
      List<Conflict> conflicts,
      Set<Conflict> settledForTheirs) {
    Composite box = WidgetFactory.wide(widgets.column(parent));
    var table =
        WidgetFactory.fixedHeight(
            new RowTable<Conflict>(
                box,
                widgets,
                List.of(
                    TableColumnSpec.text(say("Name", "名前"), 26, Conflict::name),
                    TableColumnSpec.text(
                        say("Yours", "自分"),
                        37,
                        c -> mark(!settledForTheirs.contains(c)) + Conflict.describe(c.ours())),
                    TableColumnSpec.text(
                        say("Theirs", "相手"),
                        37,
                        c -> mark(settledForTheirs.contains(c)) + Conflict.describe(c.theirs())))),
            280);
    var keys = new Shortcuts(box);
    Consumer<Consumer<Conflict>> settle =
        side -> {
          table.selection().ifPresent(side);
          table.select(table.selectedIndex() + 1);
        };
    table.moveWith(keys);
    Composite buttons = widgets.row(box, 3);
    KeyButton.bound(
        buttons,
        widgets,
        keys,
        ShortcutKey.OURS,
        ShortcutKey.OURS.meaning(),
        () -> settle.accept(settledForTheirs::remove));
    KeyButton.bound(
        buttons,
        widgets,
        keys,
        ShortcutKey.THEIRS,
        ShortcutKey.THEIRS.meaning(),
        () -> settle.accept(settledForTheirs::add));
    KeyButton.bound(
        buttons,
        widgets,
        keys,
        ShortcutKey.ALL_THEIRS,
        ShortcutKey.ALL_THEIRS.meaning(),
        () -> {
          settledForTheirs.addAll(conflicts);
          table.redraw();
        });
    table.show(TableRows.of(conflicts), "");
    table.select(0);
  }

  private static String mark(boolean chosen) {
    return chosen ? "● " : "○ ";
  }
}
