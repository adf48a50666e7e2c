package org.ajimi.dictionary.commands;

import java.nio.file.Path;
import org.ajimi.cli.CliCommand;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.DictionaryTable;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Takes names from a table. */
public abstract class ImportCommand extends EditCommand {

  @Parameters(
      paramLabel = "FILE",
      description = {
        "Rows of name and canonical, or a .dictionary file.",
        "name と canonical の表、または .dictionary ファイル。"
      })
  Path file = Path.of("");

  @Option(
      names = "--replace",
      description = {"Keep nothing of the present dictionary.", "現在の辞書の内容を残しません。"})
  boolean replace;

  @Override
  DictionaryEdit edit(DictionarySnapshot present) {
    return DictionaryTable.importing(file, replace);
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes import")
  @Command(
      description = {
        "Adds the dish names of a table or of another dictionary.",
        "表や別の辞書から料理名を追加します。"
      },
      footer = "  ajimi dishes import names.xlsx")
  public static final class Dishes extends ImportCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients import")
  @Command(
      description = {
        "Adds the ingredient names of a table or of another dictionary.",
        "表や別の辞書から材料名を追加します。"
      },
      footer = "  ajimi ingredients import synonyms.csv")
  public static final class Ingredients extends ImportCommand {}
}
