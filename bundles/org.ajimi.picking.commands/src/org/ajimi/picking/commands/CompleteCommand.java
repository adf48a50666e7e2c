package org.ajimi.picking.commands;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.NamedCount;
import org.ajimi.picking.IngredientPicker;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients complete")
@Command(
    description = {
      "Lists the ingredients whose spelling or reading begins with, or holds, a text.",
      "表記や読みがこの文字で始まる、またはこれを含む材料を一覧します。"
    },
    footer = "  ajimi ingredients complete たま")
public final class CompleteCommand extends TableCommand {
  private static final int MOST = 20;

  @Parameters(
      paramLabel = "TEXT",
      description = {"The start of an ingredient's name.", "材料名の先頭。"})
  String text = "";

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    List<NamedCount> names =
        IngredientPicker.open(project, terminal.progress()).complete(text, MOST);
    terminal.rows(
        Sheet.of("names", List.of("name", "recipes"), names, CompleteCommand::row), file, "");
  }

  private static ObjectNode row(NamedCount name) {
    return Json.object().put("name", name.name()).put("recipes", name.count());
  }
}
