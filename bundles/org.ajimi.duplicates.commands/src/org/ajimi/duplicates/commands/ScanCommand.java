package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.ReadingOptions;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.duplicates.CandidatePairRows;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.duplicates.ScanFiles;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates scan")
@Command(
    description = {
      "Pairs each recipe with its most similar earlier one, exactly.",
      "各レシピに最も似た先行レシピを、厳密に求めます。"
    },
    footer = "  ajimi duplicates scan --min-similarity 0.7 --out pairs.csv")
public final class ScanCommand extends ProjectCommand {
  @Parameters(
      arity = "0..*",
      paramLabel = "FILE",
      description = {
        "Scan these files or folders, in any format that import reads, with no project.",
        "プロジェクトを使わず、これらのファイルかフォルダーを調べます。形式は import と同じです。"
      })
  List<Path> files = new ArrayList<>();

  @Mixin ScanOptions options = new ScanOptions();
  @Mixin ReadingOptions reading = new ReadingOptions();
  @Mixin OutOption out = new OutOption();

  @Override
  protected boolean ignoresCurrentFolder() {
    return !files.isEmpty();
  }

  @Override
  protected boolean runWithoutProject(Terminal terminal) {
    if (files.isEmpty()) {
      return false;
    }
    Optional<Path> file = out.checked();
    ImportPlan plan = reading.plan(files, false, terminal);
    plan.describe().forEach(terminal::message);
    var result = ScanFiles.run(plan, options.request(ScanRequest.PUBLISHED), terminal.progress());
    reading.reportRejected(result.read(), terminal);
    write(result.found(), file, terminal);
    return true;
  }

  @Override
  protected Project open(Path project) {
    if (!files.isEmpty()) {
      throw Problem.of(
          "Name either files to scan or a project, not both.", "調べるファイルとプロジェクトは、どちらか一方だけ指定してください。");
    }
    if (reading.isUsed()) {
      throw Problem.of(
          "--column, --prefix and --rejected need a file to scan.",
          "--column、--prefix、--rejected には、調べるファイルの指定が必要です。");
    }
    return super.open(project);
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    Optional<Path> file = out.checked();
    var corpus = new Corpus(project);
    write(
        ScanCorpus.run(
            corpus,
            options.request(ScanRequest.PUBLISHED),
            terminal.services(),
            terminal.progress()),
        file,
        terminal);
  }

  private static void write(ScanCorpus.Result result, Optional<Path> file, Terminal terminal) {
    result.notes().forEach(terminal::message);
    terminal.rows(CandidatePairRows.of(result).table(), file, result.scan().summary());
  }
}
