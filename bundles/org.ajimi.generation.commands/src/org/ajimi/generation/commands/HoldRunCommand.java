package org.ajimi.generation.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models hold")
@Command(
    description = {
      "Takes a run out of the queue. Resuming puts it back.",
      "学習を待ち行列から外します。再開すると戻ります。"
    },
    footer = "  ajimi models hold first")
public final class HoldRunCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The run.", "学習の名前。"})
  String name = "";

  @Override
  protected void run(Project project, Terminal terminal) {
    var runs = new TrainingRuns(project, terminal.services());
    TrainingRun run = runs.get(name);
    runs.dequeue(run);
    terminal.result(run.toJson(), RunText.of(run));
  }
}
