package org.ajimi.dictionary.commands.dishes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.dishes.KindCount;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes kinds")
@Command(
    description = {
      "Counts the titles by kind of dish, as the rows of a tree.",
      "タイトルを料理の種類ごとに数え、木の順に出力します。"
    },
    footer = "  ajimi dishes kinds --depth 2")
public final class KindsCommand extends TitlesCommand {
  private static final List<String> COLUMNS =
      List.of("name", "kind", "reading", "depth", "own_titles", "titles");

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = {
        "Give only the first N levels. The default is all.",
        "上から N 段だけを出力します。既定はすべてです。"
      })
  int depth = Integer.MAX_VALUE;

  @Override
  void run(DishCoverage coverage, Optional<Path> target, Terminal terminal) {
    DictionarySnapshot dictionary = coverage.extractor().snapshot();
    List<KindCount> tree =
        KindCount.treeOf(coverage).stream().filter(kind -> kind.depth() < depth).toList();
    terminal.rows(
        Sheet.of("kinds", COLUMNS, tree, kind -> row(kind, dictionary)),
        target,
        coverage.describe());
  }

  private static ObjectNode row(KindCount kind, DictionarySnapshot dictionary) {
    ObjectNode row = Json.object().put("name", kind.name()).putNull("kind").putNull("reading");
    dictionary.hierarchy().broader(kind.name()).ifPresent(name -> row.put("kind", name));
    dictionary.reading(kind.name()).ifPresent(reading -> row.put("reading", reading));
    return row.put("depth", kind.depth() + 1)
        .put("own_titles", kind.own())
        .put("titles", kind.total());
  }
}
