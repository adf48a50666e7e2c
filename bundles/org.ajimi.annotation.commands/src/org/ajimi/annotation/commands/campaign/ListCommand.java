package org.ajimi.annotation.commands.campaign;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=campaign list")
@Command(
    description = {"Lists the project's campaigns.", "キャンペーンを一覧します。"},
    footer = "  ajimi campaign list")
public final class ListCommand extends ProjectCommand {
  @Override
  protected void run(Project project, Terminal terminal) {
    List<ObjectNode> rows = new ArrayList<>();
    for (Campaign campaign : Campaigns.all(project.work(), terminal.services())) {
      campaign.fault().map(Problem::describe).ifPresent(terminal::message);
      ObjectNode row =
          Json.object().put("campaign", campaign.name()).put("form", campaign.form().getName());
      campaign.activeAnnotators().forEach(row.putArray("annotators")::add);
      rows.add(row.put("guideline", campaign.guideline()));
    }
    List<String> columns = List.of("campaign", "form", "annotators", "guideline");
    terminal.rows(new Sheet("campaigns", columns, rows::forEach), Optional.empty(), "");
  }
}
