package org.ajimi.ui.shell;

import static org.ajimi.core.Language.say;

import org.ajimi.core.Problem;
import org.ajimi.ui.Workspace;
import org.eclipse.swt.widgets.Display;

/** Saves the settings soon after they change, so that a log-out or a crash loses none. */
final class SettingsAutosaver implements Runnable {
  private static final int PAUSE_MILLIS = 1500;

  private final Workspace workspace;
  private final SavedLayouts layouts;
  private final Display display;
  private boolean failureReported;

  SettingsAutosaver(Workspace workspace, SavedLayouts layouts, Display display) {
    this.workspace = workspace;
    this.layouts = layouts;
    this.display = display;
  }

  void start() {
    display.timerExec(PAUSE_MILLIS, this);
  }

  @Override
  public void run() {
    record();
    if (!workspace.settings().isSaved()) {
      workspace.jobs().runToEnd(this::save);
    }
    start();
  }

  void stop() {
    display.timerExec(-1, this);
    record();
    save();
  }

  private void record() {
    layouts.record();
    if (workspace.hasShell()) {
      WindowPlacement.record(workspace.settings(), workspace.shell());
    }
  }

  /** Settings that cannot be saved are mentioned once, and hinder nothing. */
  private synchronized void save() {
    try {
      workspace.settings().save();
    } catch (Problem e) {
      if (!failureReported && !display.isDisposed()) {
        failureReported = true;
        String why = Problem.describe(e);
        display.asyncExec(
            () ->
                workspace.showStatus(
                    say("The settings cannot be saved. %s", "設定を保存できません。%s", why)));
      }
    }
  }
}
