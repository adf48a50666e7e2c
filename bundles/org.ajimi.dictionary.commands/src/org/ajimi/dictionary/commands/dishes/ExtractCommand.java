package org.ajimi.dictionary.commands.dishes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.dishes.ExtractDishes;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes extract")
@Command(
    description = {
      "Gives each title of a table its dish, kind and top kind, and keeps its id. Needs no project.",
      "表の各タイトルから料理名と分類・大分類を取り出し、id は引き継ぎます。プロジェクトは不要です。"
    },
    footer =
        "  ajimi dishes extract titles.csv --dictionary names.csv --method suffix --out dishes.csv")
public final class ExtractCommand extends ExtractorCommand {
  @Parameters(
      paramLabel = "FILE",
      description = {"A table with a title column.", "タイトルの列がある表。"})
  Path file = Path.of("");

  @Option(
      names = "--keep-columns",
      description = {
        "Also gives the table's other columns, after the results.",
        "表のほかの列も、結果の後ろに出力します。"
      })
  boolean keepColumns;

  @Mixin OutOption out = new OutOption();

  @Override
  protected void run(Terminal terminal) {
    Optional<Path> target = out.checked();
    var extraction = new ExtractDishes(extractor(terminal), file, keepColumns);
    if (target.isPresent()) {
      terminal.wrote(target.get(), extraction.write(target.get(), terminal.progress()));
    } else {
      // All rows are found before any is printed, so that a bad row leaves no half of an answer.
      Sheet sheet = extraction.rows(terminal.progress());
      List<ObjectNode> rows = new ArrayList<>();
      sheet.rows().accept(rows::add);
      terminal.rows(new Sheet(sheet.name(), sheet.columns(), rows::forEach), target, "");
    }
    terminal.message(extraction.summary());
  }
}
