package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ReadingOptions;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.detector.matching.MatchFiles;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates match")
@Command(
    description = {
      "Finds the likeliest originals of a file's recipes in the project, without importing them.",
      "ファイルのレシピを取り込まずに、プロジェクト内で元になった可能性の高いレシピを探します。"
    },
    footer = "  ajimi duplicates match new-posts.csv --top 3 --out matches.csv")
public final class MatchCommand extends TableCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = {
        "Files or folders of recipes, in any format that import reads.",
        "レシピのファイルかフォルダー。形式は import と同じです。"
      })
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--top",
      paramLabel = "N",
      description = {
        "How many originals each recipe is given. The default is 3.",
        "1 件あたりの候補の数。既定は 3 です。"
      })
  int top = 3;

  @Mixin DetectorOption detector = new DetectorOption();
  @Mixin ReadingOptions reading = new ReadingOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    var matching =
        new MatchFiles(new Corpus(project), terminal.services(), detector.read(project), top);
    matching.detector().caveats().forEach(terminal::message);
    ImportPlan plan = reading.plan(files, false, terminal);
    plan.describe().forEach(terminal::message);
    MatchFiles.Result result = matching.run(plan, terminal::message, terminal.progress());
    reading.reportRejected(result.read(), terminal);
    terminal.rows(result.table(), file, result.summary());
  }
}
