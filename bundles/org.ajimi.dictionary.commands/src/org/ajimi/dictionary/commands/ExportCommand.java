package org.ajimi.dictionary.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.DictionaryTable;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Gives a dictionary as rows. */
public abstract class ExportCommand extends DictionaryCommand {

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = {
        "Write a .jsonl, .csv, .tsv, .xlsx or .dictionary file.",
        ".jsonl、.csv、.tsv、.xlsx、.dictionary のファイルに書き出します。"
      })
  Optional<Path> out = Optional.empty();

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    DictionarySnapshot snapshot = dictionary.read();
    if (out.filter(DictionaryTable::isStored).isPresent()) {
      DictionaryTable.write(snapshot, out.get());
      terminal.wrote(out.get(), snapshot.lines().size());
    } else {
      terminal.rows(DictionaryTable.sheet(snapshot), out, "");
    }
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes export")
  @Command(
      description = {"Lists or writes the dish dictionary.", "料理名辞書を表示するか、書き出します。"},
      footer = "  ajimi dishes export --out dishes.xlsx")
  public static final class Dishes extends ExportCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients export")
  @Command(
      description = {"Lists or writes the ingredient dictionary.", "材料名辞書を表示するか、書き出します。"},
      footer = "  ajimi ingredients export --out ingredients.csv")
  public static final class Ingredients extends ExportCommand {}
}
