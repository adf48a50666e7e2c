package org.ajimi.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.project.Project;
import picocli.CommandLine.Mixin;

/** A command on a project that gives rows, which {@code --out} sends to a file. */
public abstract class TableCommand extends ProjectCommand {
  @Mixin OutOption out = new OutOption();

  @Override
  protected final void run(Project project, Terminal terminal) {
    run(project, out.checked(), terminal);
  }

  /** The file, if one is named, has been found fit to write to. */
  protected abstract void run(Project project, Optional<Path> file, Terminal terminal);
}
