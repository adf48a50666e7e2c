package org.ajimi.dictionary.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ajimi.core.OutputGuard;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFaults;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryTable;
import org.ajimi.dictionary.DictionaryText;
import org.ajimi.dictionary.StarterOffer;
import org.ajimi.dictionary.formats.DictionaryFormat;
import org.ajimi.dictionary.formats.FormattedDictionary;
import org.ajimi.ui.Commands;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.PartSite;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.ListDialog;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** What every dictionary has above it: its size and faults, undo and redo, and its exchange. */
final class DocumentBar {
  private static final String FILES = "*" + DictionaryText.ENDING + ";" + FileDialogs.TABLES;

  private final DictionaryEditor editor;
  private final PartSite site;
  private final Workspace workspace;
  private final Label status;
  private final Button offer;
  private final Button undo;
  private final Button redo;
  private List<String> faults = List.of();
  private boolean mendable;

  DocumentBar(PartSite site, DictionaryEditor editor) {
    this.site = site;
    this.editor = editor;
    workspace = editor.workspace();
    WidgetFactory widgets = workspace.widgets();
    status = widgets.note(site.toolbarSlot(), "");
    offer = site.button(say("New starter names…", "初期辞書の追加分…"), () -> StarterDialog.open(editor));
    offer.setLayoutData(new GridData());
    WidgetFactory.setShown(offer, false);
    undo = site.button(say("Undo", "元に戻す"), editor::undo);
    redo = site.button(say("Redo", "やり直す"), editor::redo);
    Map<String, Runnable> actions = new LinkedHashMap<>();
    actions.put(say("Import names…", "名前を取り込む…"), () -> NameImportDialog.open(editor, FILES));
    actions.put(say("Export…", "書き出す…"), this::export);
    for (DictionaryFormat format : DictionaryFormat.values()) {
      actions.put(say("Export as %s…", "%s として書き出す…", format.label()), () -> exportAs(format));
    }
    actions.put(
        say("Merge another curator's copy…", "他の人の辞書と統合…"), () -> MergeDialog.ask(editor, FILES));
    actions.put(say("Remove every name", "すべての名前を削除"), () -> editor.apply(DictionaryEdit.clear()));
    widgets.menu(site.toolbarSlot(), say("Dictionary", "辞書"), actions);
  }

  void start() {
    editor.onState(
        this::show,
        message ->
            warn(
                say("The file cannot be read. Show why…", "ファイルを読み込めません。理由を表示…"),
                List.of(message),
                false));
    status.addListener(SWT.MouseUp, event -> showFaults());
    site.onCommand(Commands.UNDO, status, () -> !isTyping(), editor::undo);
    site.onCommand(Commands.REDO, status, () -> !isTyping(), editor::redo);
  }

  private boolean isTyping() {
    return status.getDisplay().getFocusControl() instanceof Text text && text.getCharCount() > 0;
  }

  private void show(DictionaryEditor.State state) {
    WidgetFactory.setShown(offer, StarterOffer.isOpen(state.snapshot()));
    offer.requestLayout();
    updateButton(undo, state.undo(), workspace.keyLabel(Commands.UNDO));
    updateButton(redo, state.redo(), workspace.keyLabel(Commands.REDO));
    faults = state.faults().stream().map(DictionaryFaults.Fault::message).toList();
    if (faults.isEmpty()) {
      status.setForeground(workspace.widgets().theme().muted());
      status.setCursor(null);
      showStatus(say("%,d names", "名前 %,d 件", state.snapshot().names().size()));
    } else {
      warn(
          say("The file has %,d faults. Show them…", "ファイルに不整合が %,d 件あります。表示…", faults.size()),
          faults,
          true);
    }
  }

  private static void updateButton(Button button, Optional<String> label, String key) {
    button.setEnabled(label.isPresent());
    String tip =
        label.map(text -> WidgetFactory.escapeMnemonics(text) + " (" + key + ")").orElse("");
    if (!tip.equals(button.getToolTipText())) {
      button.setToolTipText(tip);
    }
  }

  private void warn(String text, List<String> details, boolean canMend) {
    faults = details;
    mendable = canMend;
    status.setForeground(workspace.widgets().theme().warning());
    status.setCursor(status.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    showStatus(text);
  }

  private void showStatus(String text) {
    if (!WidgetFactory.escapeMnemonics(text).equals(status.getText())) {
      WidgetFactory.setText(status, text);
      status.requestLayout();
    }
  }

  private void showFaults() {
    String title = say("Faults in the dictionary", "辞書の不整合");
    if (!faults.isEmpty() && !mendable) {
      ListDialog.open(
          workspace,
          title,
          say("Correct the file in a text editor.", "テキストエディターでファイルを修正してください。"),
          faults,
          Optional.empty());
    } else if (!faults.isEmpty()) {
      TaskDialog.open(
          workspace,
          title,
          say("Mend", "修正する"),
          fields -> {
            fields.area("", String.join("\n", faults), 220).setEditable(false);
            fields.note(
                say(
                    "Mending keeps the first line on each name and opens cycles. It can be undone.",
                    "名前ごとに最初の行を残し、循環を解消します。元に戻せます。"));
            return () -> progress -> DictionaryEdit.mend();
          },
          editor::apply);
    }
  }

  private void exportAs(DictionaryFormat format) {
    DictionaryFile dictionary = editor.file();
    String name = format.fileName(dictionary.kind());
    OutputGuard outputs = ExportDialogs.outputs(workspace, List.of());
    FileDialogs.target(workspace.shell(), name, "*" + name.substring(name.lastIndexOf('.')))
        .ifPresent(
            file ->
                workspace
                    .jobs()
                    .run(
                        workspace.shell(),
                        say("Writing %s", "%s を書き出し中", file.getFileName()),
                        progress ->
                            format.write(dictionary.read(), dictionary.kind(), outputs.check(file)),
                        written -> showWritten(file, written)));
  }

  private void showWritten(Path file, FormattedDictionary written) {
    String summary =
        say("Wrote %,d entries to %s.", "%,d 項目を %s に書き出しました。", written.entries(), file);
    workspace.showStatus(summary);
    if (!written.omissions().isEmpty()) {
      ListDialog.open(
          workspace,
          say("What the format cannot hold", "この形式に入らない名前"),
          summary,
          written.omissions().stream().map(one -> one.name() + ": " + one.reason()).toList(),
          Optional.empty());
    }
  }

  private void export() {
    FileDialogs.target(
            workspace.shell(),
            editor.file().kind().key() + ".csv",
            "*.csv;*.xlsx;*.jsonl;*.tsv;*" + DictionaryText.ENDING)
        .ifPresent(
            path ->
                ExportDialogs.write(
                    workspace,
                    path,
                    (file, progress) -> DictionaryTable.write(editor.file().read(), file)));
  }
}
