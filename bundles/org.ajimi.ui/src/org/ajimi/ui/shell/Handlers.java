package org.ajimi.ui.shell;

import java.util.Optional;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.help.Welcome;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.services.nls.ILocaleChangeService;
import org.eclipse.e4.ui.workbench.IWorkbench;

/** The commands of the File and View menus. */
public final class Handlers {
  private Handlers() {}

  public static final class Open {
    @Execute
    void run(Workspace workspace) {
      Welcome.chooseProject(workspace);
    }
  }

  public static final class OpenSample {
    @Execute
    void run(Workspace workspace) {
      Welcome.openSample(workspace);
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
      workspace.announce(Workspace.Topic.CORPUS);
      workspace.announce(Workspace.Topic.CAMPAIGNS);
    }
  }

  public static final class SwitchTheme {
    @Execute
    void run(Workspace workspace) {
      Look.switchTheme(workspace);
    }
  }

  public static final class SwitchLanguage {
    @Execute
    void run(Workspace workspace, ILocaleChangeService menus) {
      Look.switchLanguage(workspace, menus);
    }
  }
}
