package org.ajimi.generation.commands;

import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.project.Project;
import picocli.CommandLine.Parameters;

/** A command on the run that its argument names. */
abstract class OneRunCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The run.", "学習の名前。"})
  String name = "";

  @Override
  protected final void run(Project project, Terminal terminal) {
    run(new TrainingRuns(project, terminal.services()), terminal);
  }

  abstract void run(TrainingRuns runs, Terminal terminal);
}
