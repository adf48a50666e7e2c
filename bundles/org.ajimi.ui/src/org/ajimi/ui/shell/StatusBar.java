package org.ajimi.ui.shell;

import jakarta.annotation.PostConstruct;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.widgets.Accessibility;
import org.ajimi.ui.widgets.AccessibleElement;
import org.ajimi.ui.widgets.AccessibleElement.Role;
import org.ajimi.ui.widgets.ProgressStrip;
import org.ajimi.ui.widgets.Shortcuts;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The last message on the left; on the right, long work with its time left and Cancel. */
public final class StatusBar {
  private static final int TICK_MILLIS = 150;

  @PostConstruct
  void create(Composite parent, Workspace workspace) {
    parent.setLayout(new FillLayout());
    build(parent, workspace);
    workspace.on(Topics.APPEARANCE, parent, () -> build(parent, workspace));
  }

  private static void build(Composite parent, Workspace workspace) {
    WidgetFactory widgets = workspace.widgets();
    WidgetFactory.clear(parent);
    parent.getParent().setBackground(widgets.theme().background());
    Composite bar = widgets.row(parent, 2);
    bar.setBackground(widgets.theme().background());
    ((GridLayout) bar.getLayout()).marginWidth = WidgetFactory.GAP;
    Label message = WidgetFactory.wide(widgets.note(bar, workspace.message()));
    Accessibility accessibility =
        Accessibility.describe(
            bar, () -> AccessibleElement.of(Role.STATUS_BAR, workspace.message()));
    workspace.on(
        Topics.MESSAGE,
        message,
        () -> {
          WidgetFactory.setText(message, workspace.message().replace('\n', ' '));
          message.setToolTipText(WidgetFactory.escapeMnemonics(workspace.message()));
          accessibility.sendChanges();
          Shortcuts.announceFor(bar, workspace.message());
        });
    var progress = new ProgressStrip(bar, widgets);
    Runnable tick =
        new Runnable() {
          @Override
          public void run() {
            if (!bar.isDisposed()) {
              progress.show(workspace.jobs().visible());
              if (!workspace.jobs().isIdle()) {
                bar.getDisplay().timerExec(TICK_MILLIS, this);
              }
            }
          }
        };
    workspace.jobs().watch(tick);
    tick.run();
    parent.requestLayout();
  }
}
