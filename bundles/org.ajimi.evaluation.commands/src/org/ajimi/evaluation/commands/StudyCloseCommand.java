package org.ajimi.evaluation.commands;

import static org.ajimi.core.Language.say;

import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.report.CampaignDashboard;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.annotation.setup.CloseStudy;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.evaluation.study.Studies;
import org.ajimi.evaluation.study.TextKind;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=study close")
@Command(
    description = {
      "Ends a study for good, and reveals its systems.",
      "調査を終了し、システム名を明かします。元には戻せません。"
    },
    footer = "  ajimi study close pilot")
public final class StudyCloseCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"The study.", "調査。"})
  String name = "";

  @Option(
      names = "--unfinished",
      description = {"Close it although some answers are missing.", "未回答があっても終了します。"})
  boolean anyway;

  @Override
  protected void run(Project project, Terminal terminal) {
    Campaign study = Studies.openToClose(project, name, terminal.services());
    int unfinished = Studies.unfinished(CampaignDashboard.of(CampaignSnapshot.of(study)));
    if (unfinished > 0 && !anyway && !study.closed()) {
      throw Problem.of(
          "Assigned items that are not finished: %,d. Closing cannot be undone; add --unfinished to close anyway.",
          "未完了の担当項目が %,d 件あります。終了は取り消せません。それでも終了するには --unfinished を付けてください。", unfinished);
    }
    CloseStudy.close(study);
    String next = TextKind.isJudgedBy(study.form()) ? "study report" : "campaign export";
    terminal.result(
        Json.object().put("study", study.name()).put("closed", true).put("unfinished", unfinished),
        say(
            "Closed %s. \"ajimi %s\" gives its results.",
            "%s を終了しました。結果は ajimi %s で確認できます。", study.name(), next));
  }
}
