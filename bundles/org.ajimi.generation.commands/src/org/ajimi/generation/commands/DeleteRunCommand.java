package org.ajimi.generation.commands;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.RunDeletion;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models delete")
@Command(
    description = {"Deletes a run with its model.", "学習をモデルごと削除します。"},
    footer = "  ajimi models delete first")
public final class DeleteRunCommand extends OneRunCommand {
  @Override
  void run(TrainingRuns runs, Terminal terminal) {
    RunDeletion deletion = runs.delete(name);
    ObjectNode json = Json.object().put("deleted", name);
    deletion.left().stream().map(Path::toString).forEach(json.putArray("left")::add);
    terminal.result(json, deletion.summary());
  }
}
