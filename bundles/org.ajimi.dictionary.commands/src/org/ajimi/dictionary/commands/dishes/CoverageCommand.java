package org.ajimi.dictionary.commands.dishes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes coverage")
@Command(
    description = {
      "Counts the titles that have a dish, and gives the curve by commonest dish.",
      "料理名のあるタイトルを数え、頻度順の累積を出力します。"
    },
    footer = "  ajimi dishes coverage --method suffix --out curve.csv")
public final class CoverageCommand extends TitlesCommand {
  private static final List<String> COLUMNS = List.of("rank", "dish", "titles", "coverage");

  @Option(
      names = "--top",
      paramLabel = "N",
      description = {
        "How many dishes to print. The default is 10; --out and --json give all.",
        "表示する料理名の数。既定は 10 で、--out と --json ではすべてです。"
      })
  int top = 10;

  @Option(
      names = "--unmatched",
      description = {"Give the titles that have no dish instead.", "料理名のないタイトルを出力します。"})
  boolean unmatched;

  @Override
  void run(DishCoverage coverage, Optional<Path> target, Terminal terminal) {
    if (unmatched) {
      terminal.rows(coverage.unmatchedTable(), target, coverage.describe());
      return;
    }
    List<ObjectNode> curve = coverage.curve().stream().map(CoverageCommand::row).toList();
    target.ifPresent(path -> TableWriter.write(path, COLUMNS, curve::forEach));
    ObjectNode json =
        Json.object()
            .put("titles", coverage.titles().size())
            .put("covered", coverage.covered())
            .put("coverage", coverage.share())
            .put("dishes", curve.size())
            .put("method", method.key())
            .put("dictionary", coverage.extractor().snapshot().version());
    json.putArray("curve").addAll(curve);
    var commonest = new Sheet("curve", COLUMNS, curve.stream().limit(Math.max(0, top))::forEach);
    terminal.result(json, TextTable.of(commonest) + "\n" + coverage.describe());
  }

  private static ObjectNode row(DishCoverage.Step step) {
    return Json.object()
        .put("rank", step.dishes())
        .put("dish", step.dish().name())
        .put("titles", step.dish().count())
        .put("coverage", step.share());
  }
}
