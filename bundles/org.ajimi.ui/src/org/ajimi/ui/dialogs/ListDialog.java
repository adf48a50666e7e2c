package org.ajimi.ui.dialogs;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.Theme;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** Shows a job's result that is too long for the status bar. */
public final class ListDialog extends Dialog {
  private record ExtraButton(String label, Runnable action) {}

  private static final int SHOWN = 1000;

  private static final int FEW = 6;

  private final WidgetFactory widgets;
  private final String title;
  private final String summary;
  private final List<String> lines;
  private final Optional<ExtraButton> extraButton;

  private ListDialog(
      Workspace workspace,
      String title,
      String summary,
      List<String> lines,
      Optional<ExtraButton> extraButton) {
    super(workspace.shell());
    widgets = workspace.widgets();
    this.title = title;
    this.summary = summary;
    this.lines = lines;
    this.extraButton = extraButton;
    setBlockOnOpen(false);
  }

  /** With {@code save}, a button writes the whole list, of which a thousand lines are shown. */
  public static void open(
      Workspace workspace,
      String title,
      String summary,
      List<String> lines,
      Optional<Runnable> save) {
    Optional<ExtraButton> extraButton =
        save.map(action -> new ExtraButton(say("Save the list…", "一覧を保存…"), action));
    new ListDialog(workspace, title, summary, lines, extraButton).open();
  }

  /** Lists files that were written, and offers to show their folder. */
  public static void written(
      Workspace workspace, String title, String summary, List<String> lines, Path folder) {
    var extraButton =
        new ExtraButton(
            say("Show the folder", "フォルダーを開く"), () -> Program.launch(folder.toString()));
    new ListDialog(workspace, title, summary, lines, Optional.of(extraButton)).open();
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    parent.getShell().setText(title);
    Composite area = widgets.page(parent);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(820, lines.size() > FEW ? 380 : 240)
        .applyTo(area);
    widgets.title(area, title);
    widgets.paragraph(area, summary);
    Text list =
        WidgetFactory.full(
            new Text(area, SWT.MULTI | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL | SWT.BORDER));
    list.setFont(widgets.theme().font(Theme.Face.BODY));
    list.setText(
        String.join("\n", lines.subList(0, Math.min(SHOWN, lines.size())))
            + (lines.size() > SHOWN ? "\n…" : ""));
    return area;
  }

  @Override
  @NonNullByDefault({})
  protected void createButtonsForButtonBar(Composite parent) {
    extraButton.ifPresent(
        it ->
            createButton(parent, IDialogConstants.CLIENT_ID, it.label, false)
                .addListener(SWT.Selection, event -> it.action.run()));
    createButton(parent, IDialogConstants.OK_ID, say("Close", "閉じる"), true).setFocus();
  }

  @Override
  protected boolean isResizable() {
    return true;
  }
}
