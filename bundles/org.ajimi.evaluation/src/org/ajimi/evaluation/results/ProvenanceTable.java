package org.ajimi.evaluation.results;

import static org.ajimi.core.Language.say;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Digest;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.study.TextKind;

/** The table of the versions of the data, models and guideline behind the results. */
final class ProvenanceTable {
  private final ResultTable table =
      new ResultTable(
              "provenance",
              say("Versions", "版"),
              say("Data, models and guideline", "データ・モデル・ガイドラインの版"))
          .column("fact", say("Fact", "項目"))
          .column("value", say("Value", "値"));

  /** An empty value is left out. */
  ProvenanceTable add(String key, String wording, Object value) {
    if (!value.toString().isEmpty()) {
      table.row(
          List::of, List.of(ResultCell.name(key, wording), ResultCell.name(value.toString())));
    }
    return this;
  }

  /** The version that its table declared, if any, and a digest of its texts. */
  void system(String name, Stream<String> declared, List<CheckedText> titles, TextKind textKind) {
    List<CheckedText> own = titles.stream().filter(it -> it.system().equals(name)).toList();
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
                    : Stream.of(textKind.key() + " " + Digest.hex(text, 6)))
            .collect(Collectors.joining(", "));
    table.row(
        () -> own.stream().map(it -> it.cellText("")).toList(),
        List.of(
            ResultCell.name("system " + name, say("System %s", "システム %s", name)),
            ResultCell.name(version)));
  }

  ProvenanceTable checks(FoodNameFinder foodNames, Corpus corpus) {
    return add(
            "dictionary",
            say("Dish dictionary of the checks", "チェックに使った料理名辞書"),
            foodNames.dictionaryVersion())
        .add("checks_corpus", say("Corpus of the checks", "チェックに使ったコーパス"), corpus.version().name());
  }

  ResultTable table() {
    return table;
  }
}
