package org.ajimi.evaluation.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.evaluation.metrics.LineScores;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=score")
@Command(
    description = {
      "Scores outputs against references by ROUGE, BLEU and chrF. Needs no project.",
      "出力を参照文と比べ、ROUGE、BLEU、chrF を求めます。プロジェクトは不要です。"
    },
    footer = "  ajimi score --references real.txt --outputs generated.txt --tokens chars")
public final class ScoreCommand extends CliCommand {
  @Option(
      names = "--references",
      required = true,
      paramLabel = "FILE",
      description = {"Plain text, one reference a line.", "参照文を 1 行に 1 つ書いたテキスト。"})
  Path references = Path.of("");

  @Option(
      names = "--outputs",
      required = true,
      paramLabel = "FILE",
      description = {
        "One output for each reference, in the same order.",
        "参照文と同じ順に、出力を 1 行に 1 つ書いたテキスト。"
      })
  Path outputs = Path.of("");

  @Mixin TokensOption tokens = new TokensOption();

  @Option(
      names = {"-p", "--project"},
      hidden = true)
  Optional<Path> unusedProject = Optional.empty();

  @Override
  protected void run(Terminal terminal) {
    var scores =
        LineScores.read(outputs, references, tokens.kind, terminal.services(), terminal.progress());
    terminal.result(scores.toJson(), scores.toText());
  }
}
