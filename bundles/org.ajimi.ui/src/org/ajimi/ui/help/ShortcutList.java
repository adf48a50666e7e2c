package org.ajimi.ui.help;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.support.KeyBindings;
import org.ajimi.ui.widgets.RowTable;
import org.ajimi.ui.widgets.ShortcutKey;
import org.ajimi.ui.widgets.TableColumnSpec;
import org.ajimi.ui.widgets.TableRows;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** Lists the keys that the menus and the views bind. */
final class ShortcutList extends Dialog {
  private record Line(String area, String keys, String meaning) {}

  private final Workspace workspace;

  ShortcutList(Workspace workspace) {
    super(workspace.shell());
    this.workspace = workspace;
    setBlockOnOpen(false);
  }

  private List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    KeyBindings.of(workspace.model())
        .forEach(
            (command, keys) ->
                lines.add(
                    new Line(
                        command.getDescription() == null
                            ? say("Everywhere", "共通")
                            : command.getLocalizedDescription(),
                        ShortcutKey.join(keys),
                        command.getLocalizedCommandName().replace("…", ""))));
    boolean models =
        workspace.perspectives().stream()
            .anyMatch(each -> each.getElementId().equals(Workspace.MODELS));
    Stream.of(ShortcutKey.values())
        .filter(key -> key.area() != ShortcutKey.Area.MODELS || models)
        .forEach(key -> lines.add(new Line(key.area().title(), key.allKeyLabels(), key.meaning())));
    return lines;
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    WidgetFactory widgets = workspace.widgets();
    String title = say("Keyboard shortcuts", "キーボードショートカット");
    parent.getShell().setText(title);
    Composite area = widgets.page(parent);
    GridDataFactory.fillDefaults().grab(true, true).hint(880, 560).applyTo(area);
    widgets.title(area, title);
    Text filter = WidgetFactory.wide(widgets.field(area, say("Find a shortcut", "ショートカットを探す"), 0));
    RowTable<Line> table =
        WidgetFactory.full(
            new RowTable<>(
                WidgetFactory.full(widgets.card(area, "")),
                widgets,
                List.of(
                    TableColumnSpec.text(say("Where", "場所"), 22, Line::area),
                    TableColumnSpec.text(say("Keys", "キー"), 30, Line::keys),
                    TableColumnSpec.text(say("What they do", "動作"), 48, Line::meaning))));
    List<Line> lines = lines();
    Runnable show =
        () -> {
          String typed = filter.getText().strip().toLowerCase(Locale.ROOT);
          table.show(
              TableRows.of(lines.stream().filter(line -> mentions(line, typed)).toList()),
              say("No such shortcut.", "該当するショートカットはありません。"));
        };
    filter.addListener(SWT.Modify, event -> show.run());
    show.run();
    table.forceFocus();
    return area;
  }

  private static boolean mentions(Line line, String typed) {
    return String.join(" ", line.area, line.keys, line.meaning)
        .toLowerCase(Locale.ROOT)
        .contains(typed);
  }

  @Override
  @NonNullByDefault({})
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, say("Close", "閉じる"), true);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }
}
