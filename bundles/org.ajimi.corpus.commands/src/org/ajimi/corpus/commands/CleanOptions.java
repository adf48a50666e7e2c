package org.ajimi.corpus.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.OutputPath;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.Detector;
import org.ajimi.detector.cleaning.CleanCorpus;
import org.ajimi.detector.families.CopyFamilies;
import org.ajimi.detector.families.DropLevel;
import org.ajimi.detector.families.FamilySearch;
import org.ajimi.tables.Json;
import org.ajimi.tables.TableWriter;
import picocli.CommandLine.Option;

/** The options of the commands that write a corpus without its copies, and that writing. */
final class CleanOptions {
  @Option(
      names = "--drop",
      paramLabel = "LEVEL",
      description = {
        "exact (the default), or partial to drop edited and reworded copies too.",
        "exact（既定）。partial なら、手を加えたり言い換えたりした重複も除きます。"
      })
  Optional<DropLevel> drop = Optional.empty();

  @OutputPath
  @Option(
      names = "--removed",
      paramLabel = "FILE",
      description = {"Write what went in favour of what.", "除いたレシピと、代わりに残したレシピを書き出します。"})
  Optional<Path> removed = Optional.empty();

  @Option(
      names = "--detector",
      paramLabel = "NAME",
      description = {
        "Another detector: a path that ends in .json, or a name in the project.",
        "別の検出器。.json で終わるパス、またはプロジェクト内の名前。"
      })
  Optional<String> detector = Optional.empty();

  boolean areGiven() {
    return drop.isPresent() || removed.isPresent() || detector.isPresent();
  }

  /** Ask before long work. */
  void check(Path out) {
    TableWriter.check(out);
    removed.ifPresent(TableWriter::check);
  }

  DropLevel level() {
    return drop.orElse(DropLevel.EXACT);
  }

  /** Finds the copies, and writes the list of those that go. */
  CleanCorpus clean(Corpus corpus, Terminal terminal) {
    return clean(
        FamilySearch.run(corpus, detector(corpus), terminal.services(), terminal.progress()),
        terminal);
  }

  /** The same without labels or decisions, where only identical recipes can go as exact. */
  CleanCorpus cleanIdentical(Corpus corpus, Terminal terminal) {
    return clean(
        FamilySearch.ofIdentical(
            corpus, detector(corpus), terminal.services(), terminal.progress()),
        terminal);
  }

  private Detector detector(Corpus corpus) {
    return detector
        .map(name -> Detector.named(corpus.project(), name))
        .orElseGet(() -> Detector.usual(corpus.project()));
  }

  private CleanCorpus clean(FamilySearch search, Terminal terminal) {
    CopyFamilies families = search.families(terminal.progress());
    families.notes().forEach(terminal::message);
    var clean = new CleanCorpus(families, level());
    removed.ifPresent(file -> clean.removed().write(file));
    return clean;
  }

  /**
   * Says how many went and stayed, and gives those figures.
   *
   * @param review a sentence on how to review the likely copies that stay
   */
  static ObjectNode report(CleanCorpus clean, String review, Terminal terminal) {
    terminal.message(clean.summary());
    if (clean.partialCount() > 0) {
      terminal.message(
          say(
              "--drop partial drops %,d of those.",
              "--drop partial を付けると、そのうち %,d 件も除きます。", clean.partialCount()));
    }
    if (clean.heldCount() > 0) {
      terminal.message(
          say(
              "Held for a person's word, as when the titles name different dishes: %,d.",
              "タイトルの料理が異なるなどの理由で、人が確定するまで残すもの: %,d 件。", clean.heldCount()));
    }
    if (clean.partialCount() + clean.heldCount() > 0) {
      terminal.message(review);
    }
    return Json.object()
        .put("removed", clean.removedCount())
        .put("partial_kept", clean.partialCount())
        .put("held", clean.heldCount());
  }
}
