package org.ajimi.generation.work;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.generation.runs.GenerationTask;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingSelection;
import org.ajimi.neural.seq.TokenExample;
import org.ajimi.neural.tokens.Tokenizer;

/** Turns prompts into tokens, within a run's lengths. */
public record PromptEncoder(
    GenerationTask task, Tokenizer tokenizer, int sourceLength, int targetLength) {
  public static PromptEncoder of(TrainingRun run, Tokenizer tokenizer) {
    TrainingSelection material = run.plan().material();
    return new PromptEncoder(
        run.task(), tokenizer, material.sourceLength(), material.targetLength());
  }

  /** Every text that a tokenizer for these prompts must be able to write. */
  static List<String> texts(GenerationTask task, List<Prompt> prompts) {
    return prompts.stream()
        .flatMap(
            prompt -> Stream.concat(task.source(prompt).stream(), Stream.of(task.target(prompt))))
        .toList();
  }

  /** {@code [CLS] dish [SEP] summary [SEP]}, cut at its end. */
  public int[] source(Prompt prompt) {
    IntStream tokens = IntStream.of(tokenizer.start());
    for (String text : task.source(prompt)) {
      tokens =
          IntStream.concat(
              tokens,
              IntStream.concat(
                  IntStream.of(tokenizer.encode(text)), IntStream.of(tokenizer.end())));
    }
    int[] kept = tokens.limit(sourceLength).toArray();
    kept[kept.length - 1] = tokenizer.end();
    return kept;
  }

  /** A target that had to be cut has no end token, which would teach stopping in mid-sentence. */
  public TokenExample example(Prompt prompt) {
    IntStream target =
        IntStream.concat(
            IntStream.of(tokenizer.encode(task.target(prompt))), IntStream.of(tokenizer.end()));
    return new TokenExample(source(prompt), target.limit(targetLength).toArray());
  }
}
