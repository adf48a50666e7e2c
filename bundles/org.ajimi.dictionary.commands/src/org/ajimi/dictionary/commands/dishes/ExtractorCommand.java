package org.ajimi.dictionary.commands.dishes;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectOption;
import org.ajimi.cli.Terminal;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryImport;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.StarterOffer;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.DishMethod;
import org.ajimi.project.Project;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that finds dishes. It needs a project only for what its options do not supply. */
abstract class ExtractorCommand extends CliCommand {
  @Option(
      names = "--dictionary",
      order = 900,
      paramLabel = "FILE",
      description = {
        "Rows of name and canonical, or a .dictionary file. The default is the project's, or outside a project the starter dictionary.",
        "name と canonical の表、または .dictionary ファイル。既定はプロジェクトの辞書で、プロジェクトの外では付属の辞書です。"
      })
  Optional<Path> dictionary = Optional.empty();

  @Option(
      names = "--method",
      order = 901,
      paramLabel = "METHOD",
      description = {
        "phrases (the default), or suffix as published.",
        "phrases（既定）、または論文どおりの suffix。"
      })
  DishMethod method = DishMethod.PHRASES;

  @Mixin ProjectOption where = new ProjectOption();

  DishExtractor extractor(Terminal terminal) {
    return new DishExtractor(
        dictionary.map(DictionaryImport::whole).orElseGet(() -> usual(terminal)), method);
  }

  private DictionarySnapshot usual(Terminal terminal) {
    if (where.namesNoProject()) {
      return DictionaryKind.DISHES.starter();
    }
    try (Project project = project()) {
      DictionarySnapshot own = new DictionaryFile(project, DictionaryKind.DISHES).read();
      StarterOffer.reminder(DictionaryKind.DISHES, own).ifPresent(terminal::message);
      return own;
    }
  }

  Project project() {
    return Project.open(where.folder());
  }
}
