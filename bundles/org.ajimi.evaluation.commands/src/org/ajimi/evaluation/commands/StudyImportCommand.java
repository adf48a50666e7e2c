package org.ajimi.evaluation.commands;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.evaluation.study.ImportStudy;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=study import")
@Command(
    description = {
      "Takes in ratings that were gathered elsewhere, as a closed study.",
      "ほかで集めた評価を、終了済みの調査として取り込みます。"
    },
    footer = "  ajimi study import crowd ratings.csv --texts outputs.csv")
public final class StudyImportCommand extends ProjectCommand {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = {"The new study.", "新しい調査の名前。"})
  String name = "";

  @Parameters(
      index = "1",
      paramLabel = "FILE",
      description = {
        "Rows of recipe (or item), system, annotator, label and, optionally, criterion.",
        "recipe（または item）・system・annotator・label と、任意で criterion の列がある表。"
      })
  Path ratings = Path.of("");

  @Option(
      names = "--texts",
      paramLabel = "FILE",
      description = {
        "A table of recipe (or item), system and text, to show behind the results.",
        "結果から参照できるようにする、recipe（または item）・system・text の表。"
      })
  Optional<Path> texts = Optional.empty();

  @Option(
      names = "--form",
      paramLabel = "FORM",
      description = {
        "The form. By default one is made to fit the labels.",
        "フォーム。既定ではラベルに合わせて作ります。"
      })
  Optional<String> form = Optional.empty();

  @Override
  protected Project open(Path project) {
    return Project.openOrCreate(project);
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    Campaign study =
        new ImportStudy(name, ratings, texts, form)
            .run(project, terminal.services(), Clock.systemUTC(), terminal.progress());
    int items = CampaignSnapshot.of(study).items().size();
    terminal.result(
        Json.object()
            .put("study", study.name())
            .put("items", items)
            .put("evaluators", study.annotators().size()),
        say(
            "Imported %s: %,d items and %,d evaluators.",
            "%s を取り込みました（%,d 項目、評価者 %,d 人）。", study.name(), items, study.annotators().size()));
  }
}
