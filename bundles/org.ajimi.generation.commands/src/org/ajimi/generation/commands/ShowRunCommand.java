package org.ajimi.generation.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models show")
@Command(
    description = {"Shows a run's settings, curve and scores.", "学習の設定、曲線、スコアを表示します。"},
    footer = "  ajimi models show first --json")
public final class ShowRunCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The run.", "学習の名前。"})
  String name = "";

  @Override
  protected void run(Project project, Terminal terminal) {
    var runs = new TrainingRuns(project, terminal.services());
    RunText.print(runs, runs.get(name), terminal);
  }
}
