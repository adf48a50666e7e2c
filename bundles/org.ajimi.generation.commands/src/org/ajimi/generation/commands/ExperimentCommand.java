package org.ajimi.generation.commands;

import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.generation.runs.Experiment;
import org.ajimi.generation.runs.NetworkArchitecture;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.RunPreset;
import org.ajimi.generation.runs.RunTrainer;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.HardwareOptions;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=titles experiment")
@Command(
    description = {
      "Trains each architecture on each input and compares them. Repeat it to resume.",
      "構成と入力のすべての組み合わせを学習して比べます。繰り返すと続きから再開します。"
    },
    footer = "  ajimi titles experiment --layers 2 --out table.xlsx")
public final class ExperimentCommand extends TableCommand {
  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = {
        "Begins each run's name. The default is \"experiment\".",
        "各学習の名前の先頭。既定は experiment です。"
      })
  String name = "experiment";

  @Option(
      names = "--architectures",
      split = ",",
      paramLabel = "NAME",
      description = {"The default is all four.", "既定は 4 つすべてです。"})
  List<NetworkArchitecture> architectures = new ArrayList<>();

  @Option(
      names = "--inputs",
      split = ",",
      paramLabel = "NAME",
      description = {
        "The default is summary,dish,ingredients.",
        "既定は summary,dish,ingredients です。"
      })
  List<TitleInput> inputs = new ArrayList<>();

  @Option(
      names = {"--bert-base", "--base"},
      paramLabel = "MODEL",
      description = {"The base of bert2bert and bertshare.", "bert2bert と bertshare のベースモデル。"})
  Optional<String> bertBase = Optional.empty();

  @Option(
      names = "--roberta-base",
      paramLabel = "MODEL",
      description = {
        "The base of roberta2roberta and robertashare.",
        "roberta2roberta と robertashare のベースモデル。"
      })
  Optional<String> robertaBase = Optional.empty();

  @Mixin PlanOptions options = new PlanOptions();
  @Mixin HardwareOptions device = new HardwareOptions();

  @Override
  protected void run(Project project, Optional<Path> target, Terminal terminal) {
    Hardware hardware = device.choose(terminal::message, terminal::progress);
    List<RunPlan> plans = new ArrayList<>();
    for (NetworkArchitecture network :
        architectures.isEmpty()
            ? NetworkArchitecture.WITH_BASE
            : new LinkedHashSet<>(architectures)) {
      for (TitleInput input :
          inputs.isEmpty() ? List.of(TitleInput.values()) : new LinkedHashSet<>(inputs)) {
        RunPlan preset =
            new TitlesTask()
                .plan(new RunPreset(network, options.published, true, hardware.device()))
                .withInput(input);
        plans.add(options.appliedTo(preset, network.isRoberta() ? robertaBase : bertBase));
      }
    }
    var runs = new TrainingRuns(project, terminal.services());
    List<TrainingRun> all =
        new Experiment(name, plans, hardware).queue(runs, Clock.systemUTC(), terminal.progress());
    terminal.message(all.get(0).summary());
    for (int i = 0; i < all.size(); i++) {
      terminal.message("%d/%d %s".formatted(i + 1, all.size(), all.get(i).name()));
      new RunTrainer(runs).finish(all.get(i), terminal.progress());
    }
    RunText.compare(runs, all, target, terminal);
  }
}
