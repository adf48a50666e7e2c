package org.ajimi.generation.work;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.Checker;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.tasks.Craft;
import org.ajimi.generation.tasks.Prompt;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.Guard;
import org.ajimi.neural.seq.Output;

/**
 * Turns prompts into finished texts.
 *
 * @param checker empty to write without a guard
 */
record Composer(Reading reading, Decoder decoder, Optional<Checker> checker) {
  List<List<String>> write(List<Prompt> prompts, Style style, Progress progress) {
    Craft craft = reading.craft();
    List<List<Output>> outputs =
        decoder.decode(
            prompts.stream().map(reading::source).toList(),
            n -> checker.map(checks -> craft.guard(prompts.get(n), checks)).orElse(Guard.NONE),
            style.search(reading.targetLength()),
            progress);
    List<List<String>> texts = new ArrayList<>();
    for (int i = 0; i < prompts.size(); i++) {
      Prompt prompt = prompts.get(i);
      List<String> found =
          outputs.get(i).stream().map(output -> craft.present(output.text())).distinct().toList();
      List<String> own =
          checker.map(checks -> craft.ranked(found, prompt, checks)).orElse(found).stream()
              .limit(style.count())
              .toList();
      texts.add(own.isEmpty() ? List.of(craft.lastResort(prompt)) : own);
    }
    return texts;
  }
}
