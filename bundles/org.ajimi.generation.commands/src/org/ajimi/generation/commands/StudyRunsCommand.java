package org.ajimi.generation.commands;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.evaluation.study.NewStudy;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.generation.runs.StudyOfRuns;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.worker.HardwareOptions;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=models study")
@Command(
    description = {
      "Starts a blind study of what runs write for held-out recipes.",
      "評価用レシピに対する生成結果で、ブラインド調査を始めます。"
    },
    footer = "  ajimi models study first second --name round1 --evaluators a,b")
public final class StudyRunsCommand extends ProjectCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "RUN",
      description = {"The runs.", "学習の名前。"})
  List<String> names = new ArrayList<>();

  @Option(
      names = "--name",
      required = true,
      paramLabel = "NAME",
      description = {"The study's name.", "調査の名前。"})
  String name = "";

  @Option(
      names = "--evaluators",
      required = true,
      split = ",",
      paramLabel = "NAME",
      description = {"Who rates.", "評価者。"})
  List<String> evaluators = new ArrayList<>();

  @Option(
      names = "--form",
      paramLabel = "FORM",
      description = {
        "The form. The default is the one named after the task.",
        "フォーム。既定は課題と同じ名前のものです。"
      })
  Optional<String> form = Optional.empty();

  @Option(
      names = "--size",
      paramLabel = "N",
      description = {"Recipes to draw. The default is 50.", "抽出するレシピの数。既定は 50 です。"})
  int size = RecipeDraw.SIZE;

  @Option(
      names = "--no-control",
      description = {"Leave out the recipes' own texts.", "レシピの実際の文を混ぜません。"})
  boolean noControl;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = {"Decides the draw and the order.", "抽出と順序の乱数シード。"})
  long seed = 1;

  @Option(
      names = "--include-used",
      description = {"Also draw recipes that a study already has.", "調査で使用済みのレシピも抽出します。"})
  boolean includeUsed;

  @Mixin HardwareOptions device = new HardwareOptions();

  @Override
  protected void run(Project project, Terminal terminal) {
    List<TrainingRun> runs = new TrainingRuns(project, terminal.services()).get(names);
    var study =
        new StudyOfRuns(
            name,
            runs,
            form.orElse(runs.get(0).taskKey()),
            size,
            !noControl,
            evaluators,
            seed,
            includeUsed);
    try (var generator =
        new TextGenerator(project, device.choose(terminal::message, terminal::progress))) {
      NewStudy.Started started =
          study.start(
              project, generator, terminal.services(), Clock.systemUTC(), terminal.progress());
      terminal.result(
          Json.object()
              .put("study", name)
              .put("recipes", started.recipes())
              .set("left_out", started.drawn().leftOutJson()),
          started.summary());
    }
  }
}
