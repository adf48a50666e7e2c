package org.ajimi.dictionary.commands.ingredients;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients reduce")
@Command(
    description = {
      "Reduces ingredient lines to their names. It needs no project.",
      "材料の行から名前だけを取り出します。プロジェクトは不要です。"
    },
    footer = "  ajimi ingredients reduce '★塩・こしょう(少々)' '2 cups finely chopped onion'")
public final class ReduceCommand extends CliCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "LINE",
      description = {"The lines.", "材料の行。"})
  List<String> lines = new ArrayList<>();

  @Mixin OutOption out = new OutOption();

  @Override
  protected void run(Terminal terminal) {
    var sheet = Sheet.of("names", List.of("line", "names"), lines, ReduceCommand::row);
    terminal.rows(sheet, out.checked(), "");
  }

  private static ObjectNode row(String line) {
    ObjectNode row = Json.object().put("line", line);
    IngredientLine.names(line).forEach(row.putArray("names")::add);
    return row;
  }
}
