package org.ajimi.dictionary.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryRows;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Takes names from a table. A row that is left out makes the exit code 1. */
public abstract class ImportCommand extends DictionaryCommand {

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

  @Mixin LayoutOptions layout = new LayoutOptions();

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    var sound =
        new DictionaryImport(
            DictionaryRows.read(file, layout.layout()), dictionary.read(), replace);
    DictionaryFile.Revision revision = dictionary.apply(sound.edit());
    ObjectNode json = json(revision);
    sound.problems().forEach(json.putArray("problems")::add);
    sound.moves().forEach(json.putArray("moved")::add);
    sound.moves().forEach(terminal::message);
    sound.problems().forEach(terminal::message);
    if (sound.problems().isEmpty()) {
      terminal.result(json, text(revision));
    } else {
      terminal.result(
          json,
          text(revision)
              + say(
                  " What is faulty in the rows named above was left out.",
                  "上に挙げた行のうち、問題のある内容は取り込んでいません。"));
      terminal.fail();
    }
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
