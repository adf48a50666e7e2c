package org.ajimi.generation.work;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ajimi.core.Progress;
import org.ajimi.evaluation.checks.Checker;
import org.ajimi.generation.runs.Run;
import org.ajimi.generation.runs.Style;
import org.ajimi.generation.tasks.Habits;
import org.ajimi.generation.tasks.Prompt;
import org.ajimi.neural.seq.Decoder;
import org.ajimi.neural.seq.Guard;
import org.ajimi.neural.seq.Output;
import org.ajimi.neural.seq.Records;

/** Turns prompts into finished texts. */
record Composer(Reading reading, Decoder decoder, Function<Prompt, Guard> guards) {
  /** So many guards are alive at a time. */
  private static final int GROUP = 1024;

  /**
   * @param checker empty to write without a guard
   */
  static Composer of(Run run, Decoder decoder, Optional<Checker> checker) {
    Reading reading = Reading.of(run.plan().material(), decoder.tokenizer());
    return new Composer(
        reading,
        decoder,
        checker.isEmpty()
            ? prompt -> Guard.NONE
            : reading
                .craft()
                .guards(
                    checker.get(), Records.read(run.folder().resolve(Habits.FILE), Habits.class)));
  }

  List<List<String>> write(List<Prompt> prompts, Style style, Progress progress) {
    List<List<String>> texts = new ArrayList<>();
    for (int from = 0; from < prompts.size(); from += GROUP) {
      List<Prompt> group = prompts.subList(from, Math.min(prompts.size(), from + GROUP));
      List<Guard> own = group.stream().map(guards).toList();
      List<List<Output>> outputs =
          decoder.decode(
              group.stream().map(reading::source).toList(),
              own::get,
              style.search(reading.targetLength()),
              progress);
      for (int i = 0; i < group.size(); i++) {
        List<String> found =
            outputs.get(i).stream()
                .map(output -> reading.craft().present(output.text()))
                .distinct()
                .toList();
        texts.add(
            found.isEmpty()
                ? List.of(reading.craft().lastResort(group.get(i)))
                : varied(own.get(i).ranked(found)).limit(style.count()).toList());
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
