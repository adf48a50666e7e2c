package org.ajimi.dictionary.commands.dishes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes try")
@Command(
    description = {
      "Shows the dish of any title, its kind, and the name that it was found by.",
      "任意のタイトルの料理名とその分類、根拠になった名前を表示します。"
    },
    footer = "  ajimi dishes try 新玉ねぎのサラダ♪ツナ缶で 冷麺風そうめん")
public final class TryCommand extends ExtractorCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "TITLE",
      description = {"The titles.", "タイトル。"})
  List<String> titles = new ArrayList<>();

  @Override
  protected void run(Terminal terminal) {
    DishExtractor extractor = extractor(terminal);
    List<ObjectNode> rows = new ArrayList<>();
    for (String title : titles) {
      ObjectNode row =
          Json.object().put("title", title).putNull("dish").putNull("name").putNull("kind");
      Optional<DishExtractor.Match> found = extractor.match(title);
      found.ifPresent(match -> row.put("dish", match.dish()).put("name", match.name()));
      found.flatMap(DishExtractor.Match::kind).ifPresent(kind -> row.put("kind", kind));
      rows.add(row);
    }
    terminal.rows(
        new Sheet("dishes", List.of("title", "dish", "name", "kind"), rows::forEach),
        Optional.empty(),
        "");
  }
}
