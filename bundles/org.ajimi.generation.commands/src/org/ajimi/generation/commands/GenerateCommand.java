package org.ajimi.generation.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.TextGenerator;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingRuns;
import org.ajimi.neural.worker.HardwareOptions;
import org.ajimi.project.Project;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Has a run write a text for each recipe. */
abstract class GenerateCommand extends TableCommand {
  @Option(
      names = "--model",
      required = true,
      paramLabel = "NAME",
      description = {"The run that writes.", "生成に使う学習の名前。"})
  String model = "";

  @Mixin GenerationOptions decoding = new GenerationOptions();
  @Mixin HardwareOptions device = new HardwareOptions();

  abstract GenerationTask task();

  abstract List<Prompt> prompts(Project project, TrainingRun run, Terminal terminal);

  @Override
  protected final void run(Project project, Optional<Path> target, Terminal terminal) {
    GenerationSettings chosen = decoding.appliedTo(task().decoding());
    TrainingRun run = new TrainingRuns(project, terminal.services()).get(model);
    if (!run.taskKey().equals(task().key())) {
      throw Problem.of("\"%s\" writes %s.", "「%s」は %s 用です。", model, run.taskKey());
    }
    try (var generator =
        new TextGenerator(project, device.choose(terminal::message, terminal::progress))) {
      generator.start();
      List<Prompt> prompts = prompts(project, run, terminal);
      terminal.rows(generator.table(run, prompts, chosen, terminal.progress()), target, "");
    }
  }
}
