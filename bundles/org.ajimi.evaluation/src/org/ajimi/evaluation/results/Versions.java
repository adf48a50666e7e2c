package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Digest;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.checks.Checker;
import org.ajimi.evaluation.study.Writing;

/** The board that says what the results rest on. */
final class Versions {
  private final Board board =
      new Board(
              "provenance",
              say("Versions", "版"),
              say("Data, models and guideline", "データ・モデル・ガイドラインの版"))
          .column("fact", say("Fact", "項目"))
          .column("value", say("Value", "値"));

  /** An empty value is left out. */
  Versions add(String key, String wording, Object value) {
    if (!value.toString().isEmpty()) {
      board.row(List::of, List.of(Finding.name(key, wording), Finding.name(value.toString())));
    }
    return this;
  }

  /** The version that its table declared, if any, and a digest of its texts. */
  void system(String name, Stream<String> declared, List<Checked> titles, Writing writing) {
    List<Checked> own = titles.stream().filter(it -> it.system().equals(name)).toList();
    String text =
        own.stream()
            .map(it -> it.recipe() + "\t" + it.text())
            .sorted()
            .collect(Collectors.joining("\n"));
    String version =
        Stream.concat(
                declared.filter(it -> !it.isEmpty()).distinct().sorted(),
                own.isEmpty()
                    ? Stream.<String>empty()
                    : Stream.of(writing.key() + " " + Digest.hex(text, 6)))
            .collect(Collectors.joining(", "));
    board.row(
        () -> own.stream().map(it -> it.evidence("")).toList(),
        List.of(
            Finding.name("system " + name, say("System %s", "システム %s", name)),
            Finding.name(version)));
  }

  Versions checks(Checker checker, Corpus corpus) {
    return add(
            "dictionary",
            say("Dish dictionary of the checks", "チェックに使った料理名辞書"),
            checker.dictionaryVersion())
        .add("checks_corpus", say("Corpus of the checks", "チェックに使ったコーパス"), corpus.version().name());
  }

  Board board() {
    return board;
  }
}
