package org.ajimi.generation.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.stream.Collectors;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.RunState;
import org.ajimi.generation.runs.RunTrainer;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models train")
@Command(
    description = {"Trains the queued runs, one after another.", "待機中の学習を順に実行します。"},
    footer = "  ajimi models train")
public final class TrainQueueCommand extends ProjectCommand {
  @Override
  protected void run(Project project, Terminal terminal) {
    List<TrainingRun> taken =
        new RunTrainer(new TrainingRuns(project, terminal.services())).drain(terminal.progress());
    ArrayNode json = Json.array();
    taken.forEach(run -> json.add(run.toJson()));
    if (taken.stream().anyMatch(run -> run.status().state() != RunState.FINISHED)) {
      terminal.fail();
    }
    terminal.result(
        json,
        taken.isEmpty()
            ? say("No run is queued.", "待機中の学習はありません。")
            : taken.stream().map(RunText::of).collect(Collectors.joining("\n\n")));
  }
}
