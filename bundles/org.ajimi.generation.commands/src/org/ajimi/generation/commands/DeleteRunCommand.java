package org.ajimi.generation.commands;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.RunDeletion;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models delete")
@Command(
    description = {"Deletes a run with its model.", "学習をモデルごと削除します。"},
    footer = "  ajimi models delete first")
public final class DeleteRunCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The run.", "学習の名前。"})
  String name = "";

  @Override
  protected void run(Project project, Terminal terminal) {
    RunDeletion deletion = new TrainingRuns(project, terminal.services()).delete(name);
    ObjectNode json = Json.object().put("deleted", name);
    deletion.left().stream().map(Path::toString).forEach(json.putArray("left")::add);
    terminal.result(json, deletion.summary());
  }
}
