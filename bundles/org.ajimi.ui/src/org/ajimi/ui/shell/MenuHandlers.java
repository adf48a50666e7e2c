package org.ajimi.ui.shell;

import java.util.Optional;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.help.WelcomePage;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.ui.workbench.IWorkbench;

/** The commands of the File and View menus. */
public final class MenuHandlers {
  private MenuHandlers() {}

  public static final class Open {
    @Execute
    void run(Workspace workspace) {
      WelcomePage.chooseProject(workspace);
    }
  }

  public static final class OpenSample {
    @Execute
    void run(Workspace workspace) {
      WelcomePage.openSample(workspace);
    }
  }

  public static final class Close {
    @Execute
    void run(Workspace workspace) {
      workspace.show(Optional.empty());
    }
  }

  public static final class Quit {
    @Execute
    void run(IWorkbench workbench) {
      workbench.close();
    }
  }

  /** Picks up what commands and other people have changed. */
  public static final class Reload {
    @Execute
    void run(Workspace workspace) {
      workspace.announce(Topics.CORPUS);
      workspace.announce(Topics.CAMPAIGNS);
    }
  }
}
