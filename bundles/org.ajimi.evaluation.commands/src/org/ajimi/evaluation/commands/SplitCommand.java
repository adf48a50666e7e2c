package org.ajimi.evaluation.commands;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.tables.Json;
import org.ajimi.tables.TextFiles;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=score split")
@Command(
    description = {
      "Prints each line's tokens between spaces, for another scorer to read.",
      "ほかの評価ツールで読めるよう、各行を空白で分かち書きします。"
    },
    footer = "  ajimi score split generated.txt > generated.tokens")
public final class SplitCommand extends CliCommand {
  @Parameters(
      paramLabel = "FILE",
      description = {"Plain text, one output or reference a line.", "出力か参照文を 1 行に 1 つ書いたテキスト。"})
  Path file = Path.of("");

  @Mixin TokensOption tokens = new TokensOption();

  @Override
  protected void run(Terminal terminal) {
    ArrayNode json = Json.array();
    var text = new StringJoiner("\n");
    for (String line : TextFiles.lines(file)) {
      String split = String.join(" ", tokens.kind.of(line));
      json.add(split);
      text.add(split);
    }
    terminal.result(json, text.toString());
  }
}
