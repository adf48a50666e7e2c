package org.ajimi.generation.commands;

import java.util.Optional;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.runs.Task;
import org.ajimi.neural.seq.Precision;
import picocli.CommandLine.Option;

/** How a model writes. Settings that are not given are the task's usual ones. */
final class StyleOptions {
  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Suggestions for each recipe. The default is 1.")
  int count = 1;

  @Option(
      names = "--beams",
      paramLabel = "N",
      description = "How many beams or samples are weighed.")
  Optional<Integer> beams = Optional.empty();

  @Option(
      names = "--top-k",
      paramLabel = "K",
      description = "Sample among the K likeliest tokens; 0 is beam search.")
  Optional<Integer> topK = Optional.empty();

  @Option(
      names = "--temperature",
      paramLabel = "X",
      description = "For sampling: above 1 is bolder.")
  Optional<Double> temperature = Optional.empty();

  @Option(
      names = "--length-penalty",
      paramLabel = "X",
      description = "Higher favours longer texts.")
  Optional<Double> lengthPenalty = Optional.empty();

  @Option(
      names = "--no-repeat",
      paramLabel = "N",
      description = "No N tokens in a row occur twice; 0 allows any.")
  Optional<Integer> noRepeat = Optional.empty();

  @Option(names = "--unguarded", description = "Let the model name anything, as published.")
  boolean unguarded;

  @Option(
      names = "--precision",
      paramLabel = "auto|fp32|bf16|int8",
      description = "The default, auto, is int8 on an x86 CPU and bf16 on a GPU.")
  Precision precision = Precision.AUTO;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Makes sampling repeatable. The default is 1.")
  long seed = 1;

  Style of(Task task) {
    Style usual = Style.usual(task);
    return new Style(
        count,
        beams.orElse(usual.beams()),
        topK.orElse(usual.topK()),
        temperature.orElse(usual.temperature()),
        lengthPenalty.orElse(usual.lengthPenalty()),
        noRepeat.orElse(usual.noRepeat()),
        !unguarded,
        precision,
        seed);
  }
}
