package org.ajimi.generation.commands;

import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.RecipeFilter;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.tasks.InstructionsTask;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=instructions train")
@Command(
    description = {
      "Trains a model to write steps from ingredients, and scores it on held-out recipes.",
      "材料から作り方を生成するモデルを学習し、評価用レシピで採点します。"
    },
    footer = "  ajimi instructions train --name steps --architecture gru")
public final class TrainInstructionsCommand extends TrainCommand {
  @Option(
      names = "--min-ingredients",
      paramLabel = "N",
      description = {
        "Learn from recipes with at least N ingredients. The default is 5.",
        "材料が N 個以上のレシピで学習します。既定は 5 です。"
      })
  Optional<Integer> fewest = Optional.empty();

  @Option(
      names = "--max-ingredients",
      paramLabel = "N",
      description = {"And at most N. The default is 15.", "材料の数の上限。既定は 15 です。"})
  Optional<Integer> most = Optional.empty();

  @Option(
      names = "--max-words",
      paramLabel = "N",
      description = {"And steps of at most N words. The default is 100.", "作り方の語数の上限。既定は 100 です。"})
  Optional<Integer> words = Optional.empty();

  @Option(
      names = "--cleaned",
      description = {
        "Learn text without capitals, digits and punctuation, as published.",
        "論文どおり、大文字、数字、句読点のない文で学習します。"
      })
  boolean cleaned;

  @Override
  GenerationTask task() {
    return new InstructionsTask();
  }

  @Override
  RunPlan amended(RunPlan plan) {
    RecipeFilter old = plan.material().filter();
    return plan.withFilter(
        new RecipeFilter(
            fewest.orElse(old.fewest()),
            most.orElse(old.most()),
            words.orElse(old.words()),
            cleaned || old.cleaned()));
  }
}
