package org.ajimi.cli;

import java.nio.file.Path;
import org.ajimi.core.Problem;
import org.ajimi.project.Login;
import org.ajimi.project.Project;
import picocli.CommandLine.Mixin;

/** A command that works on a project. */
public abstract class ProjectCommand extends CliCommand {
  @Mixin ProjectOption where = new ProjectOption();

  @Override
  protected final void run(Terminal terminal) {
    if ((where.namesNoProject() || where.isDefault() && ignoresCurrentFolder())
        && runWithoutProject(terminal)) {
      return;
    }
    try (Project project = open(where.folder())) {
      project.credentials().askWith(Login::fromTerminal);
      project.backups().onFailure(problem -> terminal.message(Problem.describe(problem)));
      run(project, terminal);
    }
  }

  /**
   * Where no project is named or in the current folder, a command that can do without one runs
   * here.
   */
  protected boolean runWithoutProject(Terminal terminal) {
    return false;
  }

  /** Whether {@link #runWithoutProject} is tried even where the current folder is a project. */
  protected boolean ignoresCurrentFolder() {
    return false;
  }

  protected Project open(Path project) {
    return Project.open(project);
  }

  protected abstract void run(Project project, Terminal terminal);
}
