package org.ajimi.annotation.commands.campaign;

import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.Campaigns;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.project.Project;
import picocli.CommandLine.Parameters;

/** A command on an existing campaign, whose name comes first. */
public abstract class CampaignCommand extends ProjectCommand {
  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = {"The campaign.", "キャンペーン。"})
  String name = "";

  @Override
  protected final void run(Project project, Terminal terminal) {
    run(Campaigns.open(project.work(), name, terminal.services()), terminal);
  }

  protected abstract void run(Campaign campaign, Terminal terminal);
}
