package org.ajimi.duplicates.commands;

import org.ajimi.annotation.Campaigns;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.OrderByUncertainty;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates order")
@Command(
    description = {
      "Brings forward the pairs of a campaign that a detector is least sure of.",
      "検出器が最も迷うペアを、キャンペーンの先頭に回します。"
    },
    footer = "  ajimi duplicates order round2")
public final class OrderCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "CAMPAIGN",
      description = {
        "Its pairs that measure agreement keep their places.",
        "キャンペーン。一致度を測るペアの位置は変わりません。"
      })
  String campaign = "";

  @Mixin DetectorOption detector = new DetectorOption();

  @Override
  protected void run(Project project, Terminal terminal) {
    OrderByUncertainty.Ordered ordered =
        new OrderByUncertainty(
                new Corpus(project),
                PairFeatures.installed(terminal.services()),
                detector.read(project))
            .run(
                Campaigns.open(project.work(), campaign, terminal.services()), terminal.progress());
    ordered.notes().forEach(terminal::message);
    terminal.result(
        Json.object().put("ordered", ordered.pairs()).put("used", ordered.used()),
        ordered.summary());
  }
}
