package org.ajimi.dictionary.commands.ingredients;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.ProjectOption;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Ingredient;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.dictionary.ingredients.parsing.LineFile;
import org.ajimi.dictionary.ingredients.parsing.ParseLines;
import org.ajimi.project.Project;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients parse")
@Command(
    description = {
      "Gives the name, quantity, unit and rough grams of ingredient lines. Needs no project.",
      "材料の行から名前、数量、単位、おおよそのグラム数を取り出します。プロジェクトは不要です。"
    },
    footer = "  ajimi ingredients parse '砂糖 大さじ1と1/2' '2 (15 oz) cans black beans'")
public final class ParseCommand extends CliCommand {
  /** One or the other. */
  static final class Source {
    @Parameters(
        arity = "1..*",
        paramLabel = "LINE",
        description = {"The lines.", "材料の行。"})
    List<String> lines = new ArrayList<>();

    @Option(
        names = "--lines",
        paramLabel = "FILE",
        description = {
          "Read the lines from a text file, or from a table with 'line' and perhaps 'amount'.",
          "テキストファイル、または line 列（と、あれば amount 列）のある表から行を読みます。"
        })
    Optional<Path> file = Optional.empty();
  }

  @ArgGroup(multiplicity = "1")
  Source source = new Source();

  @Option(
      names = "--dictionary",
      order = 900,
      paramLabel = "FILE",
      description = {
        "Rows of name and canonical, or a .dictionary file. The default is the project's, or outside a project the starter dictionary.",
        "name と canonical の表、または .dictionary ファイル。既定はプロジェクトの辞書で、プロジェクトの外では付属の辞書です。"
      })
  Optional<Path> dictionary = Optional.empty();

  @Mixin OutOption out = new OutOption();
  @Mixin ProjectOption where = new ProjectOption();

  @Override
  protected void run(Terminal terminal) {
    Optional<Path> target = out.checked();
    var parsing = new ParseLines(new IngredientParser(vocabulary()), each -> read(terminal, each));
    if (target.isPresent()) {
      terminal.wrote(target.get(), parsing.write(target.get()));
    } else {
      // All rows are found before any is printed, so that a bad row leaves no half of an answer.
      Sheet sheet = parsing.rows();
      List<ObjectNode> rows = new ArrayList<>();
      sheet.rows().accept(rows::add);
      terminal.rows(new Sheet(sheet.name(), sheet.columns(), rows::forEach), target, "");
    }
  }

  private void read(Terminal terminal, Consumer<Ingredient> action) {
    source.lines.forEach(line -> action.accept(new Ingredient(line, "")));
    source.file.ifPresent(path -> new LineFile(path).forEach(terminal.progress(), action));
  }

  private IngredientVocabulary vocabulary() {
    if (dictionary.isPresent()) {
      return new IngredientVocabulary(DictionaryImport.whole(dictionary.get()));
    }
    if (where.namesNoProject()) {
      return new IngredientVocabulary(DictionaryKind.INGREDIENTS.starter());
    }
    try (Project project = Project.open(where.folder())) {
      return IngredientVocabulary.of(project);
    }
  }
}
