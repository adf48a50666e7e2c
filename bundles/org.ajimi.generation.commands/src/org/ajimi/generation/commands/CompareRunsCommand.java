package org.ajimi.generation.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models compare")
@Command(
    description = {
      "Scores finished runs on their held-out recipes, beside baselines.",
      "完了した学習を評価用レシピで採点し、ベースラインと比べます。"
    },
    footer = "  ajimi models compare first second --out table.csv")
public final class CompareRunsCommand extends TableCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "NAME",
      description = {"The runs.", "学習の名前。"})
  List<String> names = new ArrayList<>();

  @Override
  protected void run(Project project, Optional<Path> target, Terminal terminal) {
    var runs = new TrainingRuns(project, terminal.services());
    RunText.compare(runs, runs.get(names), target, terminal);
  }
}
