package org.ajimi.ui.shell;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.cli.Workbench;
import org.ajimi.core.Problem;
import org.eclipse.e4.ui.internal.workbench.swt.E4Application;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.SWTError;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Runs the Eclipse workbench on the calling thread, for the commands that open it. */
@Component
@SuppressWarnings("restriction")
public final class WorkbenchService implements Workbench {
  /** The key of the project to show, among the application's arguments. */
  static final String PROJECT = "org.ajimi.project";

  private final IApplicationContext application;

  @Activate
  public WorkbenchService(@Reference IApplicationContext application) {
    this.application = application;
  }

  @Override
  public boolean canOpen() {
    return !System.getProperty("os.name").equals("Linux")
        || Stream.of("DISPLAY", "WAYLAND_DISPLAY")
            .anyMatch(name -> !System.getenv().getOrDefault(name, "").isEmpty());
  }

  @Override
  @SuppressWarnings("unchecked")
  public void open(Optional<Path> project) {
    project.ifPresent(folder -> application.getArguments().put(PROJECT, folder));
    try {
      new E4Application().start(application);
    } catch (SWTError | UnsatisfiedLinkError e) {
      throw Problem.of(
          "The window could not be opened (%s). It needs a display and, on Linux, GTK 3: install libgtk-3-0 (Debian, Ubuntu) or gtk3 (Fedora).",
          "ウィンドウを開けませんでした（%s）。ディスプレイと、Linux では GTK 3（Debian・Ubuntu は libgtk-3-0、Fedora は gtk3）が必要です。",
          String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    } catch (Exception e) {
      throw new Problem(Problem.describe(e), e);
    }
  }
}
