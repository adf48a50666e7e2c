package org.ajimi.generation.commands;

import java.util.Optional;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.neural.seq.Precision;
import picocli.CommandLine.Option;

/** The command-line options for decoding. Settings that are not given are the task's usual ones. */
final class GenerationOptions {
  @Option(
      names = "--count",
      paramLabel = "N",
      description = {"Suggestions for each recipe. The default is 1.", "レシピごとの候補の数。既定は 1 です。"})
  int count = 1;

  @Option(
      names = "--beams",
      paramLabel = "N",
      description = {"How many beams or samples are weighed.", "比べるビームまたはサンプルの数。"})
  Optional<Integer> beams = Optional.empty();

  @Option(
      names = "--top-k",
      paramLabel = "K",
      description = {
        "Sample among the K likeliest tokens; 0 is beam search.",
        "確率の高い K 個のトークンから抽出します。0 ならビームサーチです。"
      })
  Optional<Integer> topK = Optional.empty();

  @Option(
      names = "--temperature",
      paramLabel = "X",
      description = {"For sampling: above 1 is bolder.", "サンプリングの温度。1 より大きいと大胆になります。"})
  Optional<Double> temperature = Optional.empty();

  @Option(
      names = "--length-penalty",
      paramLabel = "X",
      description = {"Higher favours longer texts.", "大きいほど長い文を選びます。"})
  Optional<Double> lengthPenalty = Optional.empty();

  @Option(
      names = "--no-repeat",
      paramLabel = "N",
      description = {
        "No N tokens in a row occur twice; 0 allows any.",
        "同じ N トークンの並びを繰り返しません。0 なら制限しません。"
      })
  Optional<Integer> noRepeat = Optional.empty();

  @Option(
      names = "--unguarded",
      description = {"Let the model name anything, as published.", "論文どおり、生成する語を制限しません。"})
  boolean unguarded;

  @Option(
      names = "--precision",
      paramLabel = "auto|fp32|bf16|int8",
      description = {
        "The default, auto, is int8 on an x86 CPU and bf16 on a GPU.",
        "既定の auto は、x86 の CPU では int8、GPU では bf16 です。"
      })
  Precision precision = Precision.AUTO;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = {"Makes sampling repeatable. The default is 1.", "サンプリングの乱数シード。既定は 1 です。"})
  long seed = 1;

  GenerationSettings appliedTo(GenerationSettings usual) {
    return new GenerationSettings(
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
