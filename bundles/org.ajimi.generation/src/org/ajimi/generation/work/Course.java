package org.ajimi.generation.work;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.generation.runs.Plan;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.tasks.Craft;
import org.ajimi.generation.tasks.Prompt;
import org.ajimi.neural.seq.Curve;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.Example;
import org.ajimi.neural.seq.Guard;
import org.ajimi.neural.seq.Lesson;
import org.ajimi.neural.seq.Search;
import org.ajimi.neural.tokens.Tokenizer;

/** A run's recipes as a lesson. */
final class Course implements Lesson {
  /** How many of the validation recipes get a text written at each validation. */
  private static final int REVIEWED = 200;

  private static final int SAMPLES = 8;

  private final Plan plan;
  private final Reading reading;
  private final List<Prompt> training;
  private final List<Example> examples;
  private final List<Example> validation;
  private final List<Prompt> reviewed;
  private final BiFunction<Prompt, Random, Prompt> variants;

  Course(Plan plan, Tokenizer tokenizer, List<Prompt> training, List<Prompt> validation) {
    this.plan = plan;
    this.training = training;
    reading = Reading.of(plan.material(), tokenizer);
    examples = training.stream().map(reading::example).toList();
    this.validation = validation.stream().map(reading::example).toList();
    reviewed = validation.subList(0, Math.min(validation.size(), REVIEWED));
    variants = reading.craft().variants(training);
  }

  @Override
  public List<Example> examples(int epoch) {
    var random =
        new Random(new SplittableRandom(plan.schedule().seed() * 10_007 + epoch).nextLong());
    List<Example> varied = new ArrayList<>(examples);
    for (int i = 0; i < varied.size(); i++) {
      if (random.nextDouble() < plan.material().variants()) {
        varied.set(i, reading.example(variants.apply(training.get(i), random)));
      }
    }
    return varied;
  }

  @Override
  public List<Example> validation() {
    return validation;
  }

  /** Greedy and unguarded: it is quick, and shows what the model itself has learnt. */
  @Override
  public Curve.Review review(Decoder decoder, Progress progress) {
    Craft craft = reading.craft();
    var greedy =
        new Search(
            1,
            0,
            1,
            1,
            Style.usual(plan.material().task()).noRepeat(),
            1,
            reading.targetLength(),
            0);
    List<String> texts =
        decoder
            .decode(
                reviewed.stream().map(reading::source).toList(),
                i -> Guard.NONE,
                greedy,
                Progress.quiet(progress))
            .stream()
            .map(outputs -> outputs.isEmpty() ? "" : craft.present(outputs.get(0).text()))
            .toList();
    List<Curve.Sample> samples =
        IntStream.range(0, Math.min(SAMPLES, texts.size()))
            .mapToObj(
                i ->
                    new Curve.Sample(
                        String.join(" / ", craft.source(reviewed.get(i))),
                        reviewed.get(i).reference(),
                        texts.get(i)))
            .toList();
    return new Curve.Review(craft.scores(texts, reviewed), samples);
  }
}
