package org.ajimi.cli;

import java.nio.file.Path;
import java.util.Optional;

/** The window, as a service, so that commands can open it without knowing SWT. */
public interface Workbench {
  /** Whether there is a screen to show it on. */
  boolean canOpen();

  /** Shows a project, or else the last one used, and returns when the window closes. */
  void open(Optional<Path> project);
}
