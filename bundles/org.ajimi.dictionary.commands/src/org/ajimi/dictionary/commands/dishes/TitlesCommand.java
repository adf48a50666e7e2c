package org.ajimi.dictionary.commands.dishes;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.dishes.DishCoverage;
import org.ajimi.dictionary.dishes.DishExtractor;
import org.ajimi.dictionary.dishes.TitleCollection;
import org.ajimi.project.Project;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that gives rows about the titles of the corpus, or of a table. */
abstract class TitlesCommand extends ExtractorCommand {
  @Option(
      names = "--titles",
      order = 899,
      paramLabel = "FILE",
      description = {
        "Use this table's title column, not the project's recipes.",
        "プロジェクトのレシピではなく、この表のタイトルを使います。"
      })
  Optional<Path> file = Optional.empty();

  @Mixin OutOption out = new OutOption();

  @Override
  protected final void run(Terminal terminal) {
    Optional<Path> target = out.checked();
    DishExtractor extractor = extractor(terminal);
    run(DishCoverage.of(titles(terminal.progress()), extractor), target, terminal);
  }

  abstract void run(DishCoverage coverage, Optional<Path> target, Terminal terminal);

  private TitleCollection titles(Progress progress) {
    if (file.isPresent()) {
      return TitleCollection.read(file.get(), progress);
    }
    try (Project project = project()) {
      var corpus = new Corpus(project);
      return TitleCollection.of(corpus, corpus.version(), progress);
    }
  }
}
