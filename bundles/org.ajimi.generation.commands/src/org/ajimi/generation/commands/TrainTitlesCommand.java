package org.ajimi.generation.commands;

import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.TitleInput;
import org.ajimi.generation.tasks.TitlesTask;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=titles train")
@Command(
    description = {
      "Trains a title generator, and scores it on held-out recipes.",
      "タイトル生成モデルを学習し、評価用レシピで採点します。"
    },
    footer = "  ajimi titles train --name first --architecture bertshare --layers 4")
public final class TrainTitlesCommand extends TrainCommand {
  @Option(
      names = "--input",
      paramLabel = "summary|dish|ingredients",
      description = {
        "What the model reads. Each adds to the one before; the default is the last.",
        "モデルへの入力。後のものは前のものを含み、既定は最後のものです。"
      })
  Optional<TitleInput> input = Optional.empty();

  @Override
  GenerationTask task() {
    return new TitlesTask();
  }

  @Override
  RunPlan amended(RunPlan plan) {
    return input.map(plan::withInput).orElse(plan);
  }
}
