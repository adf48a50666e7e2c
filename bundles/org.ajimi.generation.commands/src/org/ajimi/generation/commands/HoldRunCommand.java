package org.ajimi.generation.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models hold")
@Command(
    description = {
      "Takes a run out of the queue. Resuming puts it back.",
      "学習を待ち行列から外します。再開すると戻ります。"
    },
    footer = "  ajimi models hold first")
public final class HoldRunCommand extends OneRunCommand {
  @Override
  void run(TrainingRuns runs, Terminal terminal) {
    TrainingRun run = runs.get(name);
    runs.dequeue(run);
    terminal.result(run.toJson(), RunText.of(run));
  }
}
