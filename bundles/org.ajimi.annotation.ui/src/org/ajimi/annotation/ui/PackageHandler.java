package org.ajimi.annotation.ui;

import org.ajimi.ui.Workspace;
import org.eclipse.e4.core.di.annotations.Execute;

public final class PackageHandler {
  @Execute
  void run(Workspace workspace) {}
}
