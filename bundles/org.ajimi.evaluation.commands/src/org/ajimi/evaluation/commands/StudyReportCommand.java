package org.ajimi.evaluation.commands;

import java.time.Clock;
import org.ajimi.annotation.Campaign;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.evaluation.results.ResultTables;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=study report")
@Command(
    description = {"Gives a closed study's tables, tests and charts.", "終了した調査の表、検定、グラフを出力します。"},
    footer = "  ajimi study report pilot --out report")
public final class StudyReportCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The study.", "調査。"})
  String name = "";

  @Mixin TokensOption tokens = new TokensOption();
  @Mixin ResultOptions output = new ResultOptions();

  @Override
  protected void run(Project project, Terminal terminal) {
    Campaign study = Studies.open(project, name, terminal.services());
    output.printOrWrite(
        () ->
            ResultTables.ofStudy(
                project,
                study,
                tokens.kind,
                terminal.services(),
                Clock.systemUTC(),
                terminal.progress()),
        terminal);
  }
}
