package org.ajimi.generation.work;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.RunPlan;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.neural.seq.DecodingSettings;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.neural.seq.TokenExample;
import org.ajimi.neural.seq.TrainingTask;
import org.ajimi.neural.tokens.Tokenizer;

/** A run's recipes as training and validation examples. */
final class TrainingData implements TrainingTask {
  /** How many of the validation recipes get a text written at each validation. */
  private static final int REVIEWED = 200;

  private static final int SAMPLES = 8;

  private final RunPlan plan;
  private final PromptEncoder encoder;
  private final List<Prompt> training;
  private final List<TokenExample> examples;
  private final List<TokenExample> validation;
  private final List<Prompt> reviewed;
  private final BiFunction<Prompt, Random, Prompt> variants;

  TrainingData(
      TrainingRun run, Tokenizer tokenizer, List<Prompt> training, List<Prompt> validation) {
    plan = run.plan();
    this.training = training;
    encoder = PromptEncoder.of(run, tokenizer);
    examples = training.stream().map(encoder::example).toList();
    this.validation = validation.stream().map(encoder::example).toList();
    reviewed = validation.subList(0, Math.min(validation.size(), REVIEWED));
    variants = encoder.task().variants(training);
  }

  @Override
  public List<TokenExample> examples(int epoch) {
    var random =
        new Random(new SplittableRandom(plan.schedule().seed() * 10_007 + epoch).nextLong());
    List<TokenExample> varied = new ArrayList<>(examples);
    for (int i = 0; i < varied.size(); i++) {
      if (random.nextDouble() < plan.material().variants()) {
        varied.set(i, encoder.example(variants.apply(training.get(i), random)));
      }
    }
    return varied;
  }

  @Override
  public List<TokenExample> validation() {
    return validation;
  }

  /** Greedy and unguarded: it is quick, and shows what the model itself has learnt. */
  @Override
  public LearningCurve.Review review(Decoder decoder, Progress progress) {
    GenerationTask task = encoder.task();
    var greedy =
        new DecodingSettings(1, 0, 1, 1, task.decoding().noRepeat(), 1, encoder.targetLength(), 0);
    List<String> texts =
        decoder
            .decode(
                reviewed.stream().map(encoder::source).toList(),
                i -> DecodingGuard.NONE,
                greedy,
                Progress.quiet(progress))
            .stream()
            .map(outputs -> outputs.isEmpty() ? "" : task.present(outputs.get(0).text()))
            .toList();
    List<LearningCurve.Sample> samples =
        IntStream.range(0, Math.min(SAMPLES, texts.size()))
            .mapToObj(
                i ->
                    new LearningCurve.Sample(
                        String.join(" / ", task.source(reviewed.get(i))),
                        reviewed.get(i).reference(),
                        texts.get(i)))
            .toList();
    return new LearningCurve.Review(
        MetricColumn.scores(task.metrics(), task.pairs(texts, reviewed)), samples);
  }
}
