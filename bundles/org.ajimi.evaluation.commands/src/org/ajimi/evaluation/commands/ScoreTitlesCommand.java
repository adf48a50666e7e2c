package org.ajimi.evaluation.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=score titles")
@Command(
    description = {
      "Compares systems by metrics, automatic checks and diversity.",
      "指標、自動チェック、多様性でシステムを比べます。"
    },
    footer = "  ajimi score titles generated.csv --cell checks,1,ingredients")
public final class ScoreTitlesCommand extends ProjectCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = {"Tables of recipe, system and text.", "recipe・system・text の表。"})
  List<Path> files = new ArrayList<>();

  @Mixin TokensOption tokens = new TokensOption();
  @Mixin ResultOptions output = new ResultOptions();

  @Override
  protected void run(Project project, Terminal terminal) {
    output.printOrWrite(
        () ->
            ResultTables.ofTitles(
                project, files, tokens.kind, terminal.services(), terminal.progress()),
        terminal);
  }
}
