package org.ajimi.dictionary.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFaults;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Validates a dictionary. A fault makes the exit code 1. */
public abstract class CheckCommand extends DictionaryCommand {

  @Option(
      names = "--mend",
      description = {"Keep the first line on each name, and open cycles.", "名前ごとに最初の行を残し、循環を解きます。"})
  boolean mend;

  @Override
  protected void run(DictionaryFile dictionary, Terminal terminal) {
    if (mend) {
      terminal.message(text(dictionary.apply(DictionaryEdit.mend())));
    }
    List<DictionaryFaults.Fault> faults = DictionaryFaults.of(dictionary.read());
    ArrayNode rows = Json.array();
    var text = new StringBuilder();
    for (DictionaryFaults.Fault fault : faults) {
      ObjectNode row = rows.addObject().put("fault", fault.type().key());
      fault.names().forEach(row.put("message", fault.message()).putArray("names")::add);
      text.append(dictionary.path()).append(": ").append(fault.message()).append('\n');
      terminal.fail();
    }
    terminal.result(rows, faults.isEmpty() ? say("No faults.", "不整合はありません。") : text.toString());
  }

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=dishes check")
  @Command(
      description = {
        "Finds duplicates, cycles and contradictions in the dish dictionary.",
        "料理名辞書の重複、循環、矛盾を調べます。"
      },
      footer = "  ajimi dishes check --mend")
  public static final class Dishes extends CheckCommand {}

  @Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients check")
  @Command(
      description = {
        "Finds duplicates, cycles and contradictions in the ingredient dictionary.",
        "材料名辞書の重複、循環、矛盾を調べます。"
      },
      footer = "  ajimi ingredients check")
  public static final class Ingredients extends CheckCommand {}
}
