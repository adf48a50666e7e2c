package org.ajimi.generation.work;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.generation.runs.GenerationSettings;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.generation.runs.TrainingRun;
import org.ajimi.generation.runs.TrainingWordCounts;
import org.ajimi.neural.seq.DecodedText;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.DecodingGuard;
import org.ajimi.neural.seq.JsonRecords;

/** Turns prompts into finished texts. */
record DecodingPipeline(
    PromptEncoder encoder, Decoder decoder, Function<Prompt, DecodingGuard> guards) {
  /** So many guards are alive at a time. */
  private static final int GROUP = 1024;

  /**
   * @param foodNames empty to write without a guard
   */
  static DecodingPipeline of(TrainingRun run, Decoder decoder, Optional<FoodNameFinder> foodNames) {
    PromptEncoder encoder = PromptEncoder.of(run, decoder.tokenizer());
    return new DecodingPipeline(
        encoder,
        decoder,
        foodNames.isEmpty()
            ? prompt -> DecodingGuard.NONE
            : encoder
                .task()
                .guards(
                    foodNames.get(),
                    JsonRecords.read(
                        run.folder().resolve(TrainingWordCounts.FILE), TrainingWordCounts.class)));
  }

  List<List<String>> write(List<Prompt> prompts, GenerationSettings options, Progress progress) {
    List<List<String>> texts = new ArrayList<>();
    for (int from = 0; from < prompts.size(); from += GROUP) {
      List<Prompt> group = prompts.subList(from, Math.min(prompts.size(), from + GROUP));
      List<DecodingGuard> own = group.stream().map(guards).toList();
      List<List<DecodedText>> outputs =
          decoder.decode(
              group.stream().map(encoder::source).toList(),
              own::get,
              options.settings(encoder.targetLength()),
              progress);
      for (int i = 0; i < group.size(); i++) {
        List<String> found =
            outputs.get(i).stream()
                .map(output -> encoder.task().present(output.text()))
                .distinct()
                .toList();
        texts.add(
            found.isEmpty()
                ? List.of(encoder.task().fallback(group.get(i)))
                : varied(own.get(i).ranked(found)).limit(options.count()).toList());
      }
    }
    return texts;
  }

  /** Texts that differ from an earlier one only in their symbols go last. */
  private static Stream<String> varied(List<String> ranked) {
    Map<String, String> byLetters = new LinkedHashMap<>();
    ranked.forEach(text -> byLetters.putIfAbsent(text.replaceAll("[^\\p{L}\\p{N}]", ""), text));
    return Stream.concat(byLetters.values().stream(), ranked.stream()).distinct();
  }
}
