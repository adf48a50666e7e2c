package org.ajimi.commands.storage;

import java.nio.file.Path;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.project.Login;
import org.ajimi.project.Project;

/** A command that may have to log in to the project's server. */
abstract class StorageCommand extends ProjectCommand {
  @Override
  protected final Project open(Path folder) {
    Project project = super.open(folder);
    project.credentials().askWith(Login::fromTerminal);
    return project;
  }
}
