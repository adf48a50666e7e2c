package org.ajimi.evaluation.commands;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.ajimi.annotation.setup.NewCampaign;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=study create")
@Command(
    description = {
      "Starts a blind study of titles or steps, which the campaign commands then run.",
      "タイトルや作り方のブラインド調査を始めます。進行には campaign コマンドを使います。"
    },
    footer = "  ajimi study create pilot --titles generated.csv --form ratings --evaluators a,b,c")
public final class StudyCreateCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The new study.", "新しい調査の名前。"})
  String name = "";

  @Option(
      names = {"--titles", "--texts"},
      required = true,
      paramLabel = "FILE",
      description = {
        "A table of recipe, system, text and, optionally, version. Repeat it for several.",
        "recipe・system・text と、任意で version の列がある表。繰り返し指定できます。"
      })
  List<Path> titles = new ArrayList<>();

  @Option(
      names = {"--evaluators", "--annotators"},
      required = true,
      paramLabel = "A,B",
      description = {"Their names, between commas.", "名前をコンマで区切って並べます。"})
  String evaluators = "";

  @Option(
      names = "--form",
      paramLabel = "FORM",
      description = {
        "titles (the default), ratings, preference, instructions, one of the project's forms, or a file.",
        "titles（既定）、ratings、preference、instructions、プロジェクトのフォーム、またはファイル。"
      })
  String form = "titles";

  @Option(
      names = "--no-control",
      description = {"Do not mix in each recipe's real title or steps.", "実際のタイトルや作り方を混ぜません。"})
  boolean noControl;

  @Mixin DrawOptions options = new DrawOptions();

  private OptionalInt overlap = OptionalInt.empty();

  @Option(
      names = "--overlap",
      paramLabel = "N|all",
      description = {
        "How many items everyone rates; the rest are split. The default is all.",
        "全員が評価する項目の数。残りは分担します。既定は all です。"
      })
  void setOverlap(String text) {
    overlap = NewCampaign.overlapIn(text);
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    var study =
        new NewStudy(
            name,
            form,
            titles,
            options.draw(),
            !noControl,
            NewCampaign.annotatorsIn(evaluators),
            overlap);
    NewStudy.Started started =
        study.start(
            new Corpus(project), terminal.services(), Clock.systemUTC(), terminal.progress());
    started.created().photoNote().ifPresent(terminal::message);
    terminal.result(
        Json.object()
            .put("study", started.created().campaign().name())
            .put("recipes", started.recipes())
            .put("items", started.created().items())
            .put("seed", options.seed)
            .set("left_out", started.drawn().leftOutJson()),
        started.summary());
  }
}
