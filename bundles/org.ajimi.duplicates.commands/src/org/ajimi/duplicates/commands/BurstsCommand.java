package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.Bursts;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates bursts")
@Command(
    description = {
      "Lists the authors who posted 10 recipes or more within an hour.",
      "1 時間以内に 10 件以上を投稿した人を一覧します。"
    },
    footer = "  ajimi duplicates bursts --window 1d")
public final class BurstsCommand extends TableCommand {
  @Mixin WindowOption span = new WindowOption();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    Bursts bursts = Bursts.find(new Corpus(project), span.window, terminal.progress());
    terminal.rows(bursts.table(), file, bursts.summary());
  }
}
