package org.ajimi.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.Forms;
import org.ajimi.annotation.results.CampaignAgreement;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.cli.Workbench;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.CandidatePairRows;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.ScanResult;
import org.ajimi.project.Project;
import org.ajimi.sample.SampleProject;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=demo")
@Command(
    description = {
      "Builds the sample project, prints its duplicates and kappa, cleans it and opens it.",
      "サンプルを作り、重複とカッパ係数を表示し、重複を除いて書き出してから開きます。"
    },
    footer = "  ajimi demo ~/ajimi-demo")
public final class DemoCommand extends CliCommand {
  private static final int SHOWN = 10;

  @Reference(cardinality = ReferenceCardinality.OPTIONAL)
  volatile @Nullable Workbench workbench;

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = {"Where to build it. The default is ajimi-demo.", "作成先。既定は ajimi-demo です。"})
  Path folder = Path.of("ajimi-demo");

  @Option(
      names = "--no-open",
      description = {"Do not open the workbench.", "ウィンドウを開きません。"})
  boolean noOpen;

  @Override
  protected void run(Terminal terminal) {
    SampleProject.build(folder, terminal.services(), Clock.systemUTC(), terminal.progress());
    try (Project project = Project.open(folder)) {
      report(project, terminal);
    }
    Workbench window = workbench;
    if (!noOpen && !terminal.wantsJson() && window != null && window.canOpen()) {
      window.open(Optional.of(folder));
    } else {
      terminal.message(say("Open it with: ajimi open %s", "開くには: ajimi open %s", folder));
    }
  }

  private void report(Project project, Terminal terminal) {
    var corpus = new Corpus(project);
    var found = ScanCorpus.run(corpus, ScanRequest.DEFAULT, terminal.progress());
    CampaignSnapshot snapshot =
        CampaignSnapshot.of(
            Campaigns.open(project.work(), SampleProject.CAMPAIGN, terminal.services()));
    var agreement =
        CampaignAgreement.among(
            snapshot, Forms.question(snapshot.campaign().form(), ""), SampleProject.RATERS);
    ObjectNode json = Json.object().put("project", project.folder().toString());
    json.put("recipes", found.postings().size());
    CandidatePairRows.of(found).table().rows().accept(json.putArray("duplicates")::add);
    json.set("agreement", agreement.toJson());
    var cleaning = DemoCleaning.run(corpus, SampleProject.dataIn(folder), terminal);
    json.set("clean", cleaning.json());
    terminal.result(
        json,
        String.join(
            "\n\n",
            say(
                "The sample has %,d recipes. The scan found %s The most similar:",
                "サンプルのレシピは %,d 件です。スキャン結果: %s 類似度の高い順:",
                found.postings().size(),
                found.scan().summary()),
            TextTable.of(closest(corpus, found.scan())),
            say(
                "Agreement of two raters on the burst posters' pairs (model-labelled):",
                "連続投稿者のペアに対する 2 つの評定の一致度（モデルによるラベル）:"),
            agreement.toText().stripTrailing(),
            cleaning.text()));
  }

  private static Sheet closest(Corpus corpus, ScanResult scan) {
    return new Sheet(
        "duplicates",
        List.of("similarity", "recipe", "original"),
        out ->
            scan.candidates().stream()
                .limit(SHOWN)
                .map(
                    pair ->
                        Json.object()
                            .put("similarity", pair.similarity())
                            .put("recipe", name(corpus, pair.recipe()))
                            .put("original", name(corpus, pair.original())))
                .forEach(out));
  }

  private static String name(Corpus corpus, int number) {
    return DemoCleaning.name(corpus.get(number).get(0).recipe());
  }
}
