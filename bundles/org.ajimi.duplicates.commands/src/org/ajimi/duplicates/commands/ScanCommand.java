package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.CandidatePairRows;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates scan")
@Command(
    description = {
      "Pairs each recipe with its most similar earlier one, exactly.",
      "各レシピに最も似た先行レシピを、厳密に求めます。"
    },
    footer = "  ajimi duplicates scan --min-similarity 0.7 --out pairs.csv")
public final class ScanCommand extends TableCommand {
  @Mixin ScanOptions options = new ScanOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    var result =
        ScanCorpus.run(
            new Corpus(project),
            options.request(ScanRequest.PUBLISHED),
            terminal.services(),
            terminal.progress());
    result.notes().forEach(terminal::message);
    terminal.rows(CandidatePairRows.of(result).table(), file, result.scan().summary());
  }
}
