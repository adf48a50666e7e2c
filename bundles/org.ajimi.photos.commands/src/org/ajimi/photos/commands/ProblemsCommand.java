package org.ajimi.photos.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.photos.PhotoReport;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=photos problems")
@Command(
    description = {
      "Lists the recipes whose photo is missing, broken, huge or a placeholder.",
      "写真がない、壊れている、大きすぎる、または仮の画像であるレシピを一覧します。"
    },
    footer = "  ajimi photos problems --out problems.csv")
public final class ProblemsCommand extends TableCommand {

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    PhotoReport report = PhotoReport.check(new Corpus(project), terminal.progress());
    terminal.rows(report.table(), file, report.summary());
  }
}
