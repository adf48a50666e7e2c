package org.ajimi.generation.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRuns;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models show")
@Command(
    description = {"Shows a run's settings, curve and scores.", "学習の設定、曲線、スコアを表示します。"},
    footer = "  ajimi models show first --json")
public final class ShowRunCommand extends OneRunCommand {
  @Override
  void run(TrainingRuns runs, Terminal terminal) {
    RunText.print(runs, runs.get(name), terminal);
  }
}
