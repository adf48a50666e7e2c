package org.ajimi.dictionary.commands.ingredients;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.commands.LayoutOptions;
import org.ajimi.dictionary.ingredients.ClusteringScore;
import org.ajimi.dictionary.ingredients.ReferenceSynonyms;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients evaluate")
@Command(
    description = {
      "Scores both methods' clusters, and the dictionary, against a list of synonyms.%n"
          + "It counts the pairs of names that both the corpus and the list have.",
      "同義語リストで、2 つの方法のクラスターと辞書を採点します。%nコーパスとリストの両方にある名前の組を数えます。"
    },
    footer = "  ajimi ingredients evaluate synonyms.jsonl")
public final class EvaluateCommand extends TableCommand {
  @Parameters(
      paramLabel = "FILE",
      description = {
        "A table with a group a row under 'words', or with 'name' and 'canonical'.",
        "words 列に 1 行 1 グループを書いた表、または name と canonical の表。"
      })
  Path reference = Path.of("");

  @Mixin LayoutOptions layout = new LayoutOptions();

  @Mixin ClusterOptions options = new ClusterOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    ReferenceSynonyms synonyms = ReferenceSynonyms.read(reference, layout.layout());
    synonyms.problems().forEach(terminal::message);
    List<ClusteringScore> scores =
        ClusteringScore.of(new Corpus(project), options.request(), synonyms, terminal.progress());
    terminal.rows(ClusteringScore.sheet(scores), file, "");
  }
}
