package org.ajimi.duplicates.commands;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.PairTable;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates features")
@Command(
    description = {
      "Adds to each pair the features that a detector learns from.",
      "検出器が学習する特徴量を、各ペアに付けます。"
    },
    footer = "  ajimi duplicates features pairs.csv --out features.csv")
public final class FeaturesCommand extends TableCommand {
  @Parameters(
      paramLabel = "PAIRS",
      description = {
        "A table with the ids 'recipe' and 'original'. Other columns are kept.",
        "ID の列 recipe と original がある表。ほかの列はそのまま残ります。"
      })
  Path input = Path.of("");

  @Option(
      names = "--features",
      split = ",",
      paramLabel = "NAME",
      description = {
        "Only these, such as text_similarity,morpheme_change. The default is all.",
        "text_similarity,morpheme_change のように絞ります。既定はすべてです。"
      })
  List<String> names = new ArrayList<>();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    var corpus = new Corpus(project);
    PairFeatures features = PairFeatures.installed(terminal.services());
    List<FeatureColumn> wanted = names.isEmpty() ? features.columns() : features.named(names);
    PairTable pairs = PairTable.read(input, corpus, terminal.progress());
    FeatureTable table = features.measure(corpus, pairs.pairs(), wanted, terminal.progress());
    table.notes().forEach(terminal::message);
    terminal.rows(
        pairs.with(table),
        file,
        say("%,d pairs with %d features.", "%,d 組、特徴量 %d 個。", pairs.pairs().size(), wanted.size()));
  }
}
