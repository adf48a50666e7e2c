package org.ajimi.ui.dialogs;

import static org.ajimi.core.Language.say;

import java.nio.file.InvalidPathException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.ProgressMeter;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Widget;

/** Asks for a few things and then does a job. If that fails it stays open, and says why. */
public final class TaskDialog<T> extends Dialog {
  /** Reads the fields, on the UI thread, and gives the work to do in the background. */
  public interface Task<T> {
    Function<Progress, T> prepare();
  }

  private static final int WIDTH = 620;
  private static final int TICK_MILLIS = 150;

  private final WidgetFactory widgets;
  private final String title;
  private final String startLabel;
  private final Function<FormFields, Task<T>> form;
  private final Consumer<T> done;
  private boolean submitted;
  private Runnable start = () -> {};
  private Optional<ProgressMeter> running = Optional.empty();

  private TaskDialog(
      Shell parent,
      WidgetFactory widgets,
      String title,
      String startLabel,
      Function<FormFields, Task<T>> form,
      Consumer<T> done) {
    super(parent);
    this.widgets = widgets;
    this.title = title;
    this.startLabel = startLabel;
    this.form = form;
    this.done = done;
  }

  /** {@code startLabel} is the text of the button that starts the task. */
  public static <T> void open(
      Workspace workspace,
      String title,
      String startLabel,
      Function<FormFields, Task<T>> form,
      Consumer<T> done) {
    var dialog =
        new TaskDialog<>(workspace.shell(), workspace.widgets(), title, startLabel, form, done);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }

  @Override
  @NonNullByDefault({})
  protected Control createDialogArea(Composite parent) {
    parent.getShell().setText(title);
    Composite area = widgets.column(parent);
    ((GridLayout) area.getLayout()).marginWidth = 2 * WidgetFactory.GAP;
    ((GridLayout) area.getLayout()).marginTop = 2 * WidgetFactory.GAP;
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(widgets.theme().scaled(WIDTH), SWT.DEFAULT)
        .applyTo(area);
    widgets.title(area, title);
    Task<T> task = form.apply(new FormFields(area, widgets));
    Label status = widgets.paragraph(area, " ");
    start = () -> run(task, status);
    WidgetFactory.filterEvents(status, event -> repeatHint(event.widget, status), SWT.FocusIn);
    return area;
  }

  @Override
  @NonNullByDefault({})
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, startLabel, true);
    createButton(parent, IDialogConstants.CANCEL_ID, say("Cancel", "キャンセル"), false);
  }

  @Override
  protected void okPressed() {
    start.run();
  }

  /** A running task is asked to stop, and the dialog waits to learn whether it did. */
  @Override
  public boolean close() {
    running.ifPresent(ProgressMeter::cancel);
    return running.isEmpty() && super.close();
  }

  /** A field hides its hint while it has the focus, which is when the hint is wanted. */
  private void repeatHint(Widget focused, Label status) {
    if (!submitted
        && focused instanceof Control control
        && control.getShell() == status.getShell()) {
      WidgetFactory.setText(
          status, control.getData(FormFields.HINT) instanceof String hint ? hint : "");
    }
  }

  private void run(Task<T> task, Label status) {
    submitted = true;
    try {
      running =
          Optional.of(
              widgets
                  .jobs()
                  .run(status, title, task.prepare(), this::succeed, e -> fail(status, e)));
      getButton(IDialogConstants.OK_ID).setEnabled(false);
      tick(status);
    } catch (Problem | InvalidPathException e) {
      fail(status, e);
    }
  }

  private void tick(Label status) {
    if (running.isPresent() && !status.isDisposed()) {
      status.setForeground(widgets.theme().muted());
      WidgetFactory.setText(status, running.get().text());
      status.getDisplay().timerExec(TICK_MILLIS, () -> tick(status));
    }
  }

  private void succeed(T result) {
    running = Optional.empty();
    close();
    done.accept(result);
  }

  private void fail(Label status, Throwable failure) {
    running = Optional.empty();
    if (failure instanceof Cancelled) {
      close();
      return;
    }
    getButton(IDialogConstants.OK_ID).setEnabled(true);
    status.setForeground(widgets.theme().warning());
    WidgetFactory.setText(status, Problem.describe(failure));
    getShell().layout(true, true);
    getShell().pack();
  }
}
