package org.ajimi.duplicates.commands;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.DrawnPairs;
import org.ajimi.duplicates.PairSampling;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates sample")
@Command(
    description = {
      "Chooses pairs that no campaign has yet, as items for 'campaign create'.",
      "どのキャンペーンにもないペアを選び、campaign create の項目にします。"
    },
    footer = "  ajimi duplicates sample --plan bands --size 200 --out items.csv")
public final class SampleCommand extends TableCommand {
  @Option(
      names = "--plan",
      paramLabel = "PLAN",
      description = {
        "top (the most similar; the default), bands (at random across similarity bands) or"
            + " paper (each burst poster's 10, 20 or 30 most similar, with no threshold).",
        "top（類似度の高い順。既定）、bands（類似度の帯ごとに無作為）、paper（連続投稿者ごとに上位 10、20、30 件。しきい値なし）。"
      })
  PairSampling.Plan plan = PairSampling.Plan.TOP;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = {
        "How many pairs top and bands take. The default is 100.",
        "top と bands で選ぶペアの数。既定は 100 です。"
      })
  int size = 100;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = {"For bands. The default is 1.", "bands の乱数シード。既定は 1 です。"})
  long seed = 1;

  @Option(
      names = "--include-used",
      description = {"Also draw pairs that a campaign already has.", "キャンペーンで使用済みのペアも選びます。"})
  boolean includeUsed;

  @Mixin ScanOptions options = new ScanOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    var sampling =
        new PairSampling(
            plan, options.request(plan.usualScan()), size, options.span.window, seed, includeUsed);
    DrawnPairs drawn = sampling.run(new Corpus(project), terminal.services(), terminal.progress());
    String summary =
        say("%,d pairs from %s.", "%,d 組: %s。", drawn.pairs().size(), sampling.describe());
    terminal.rows(drawn.pairs().table(), file, (summary + " " + drawn.note()).strip());
  }
}
