package org.ajimi.picking.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutputPath;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.picking.PickingSweep;
import org.ajimi.picking.SweepChartFile;
import org.ajimi.picking.SweepRequest;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=ingredients sweep")
@Command(
    description = {
      "Scores picking by F: the K nearest recipes over K, the default method, and baselines.%n"
          + "Other names are added to held-out recipes of 5 to 15 ingredients, and must be dropped.",
      "材料選びを F 値で評価します。近傍 K 件の方法、標準の方法、ベースラインを比べます。%n材料が 5〜15 個の評価用レシピに別の名前を加え、それを除けるかを測ります。"
    },
    footer = "  ajimi ingredients sweep --chart sweep.svg --out sweep.csv")
public final class SweepCommand extends TableCommand {
  private int recipes = SweepRequest.DEFAULT.recipes();
  private int added = SweepRequest.DEFAULT.added();

  @Option(
      names = "--recipes",
      order = 100,
      paramLabel = "N",
      description = {
        "The most recipes to hold out: 2000, and never over a fifth of the corpus.",
        "評価用レシピの上限。既定は 2000 で、コーパスの 5 分の 1 を超えません。"
      })
  void setRecipes(int count) {
    recipes = count;
    request();
  }

  @Option(
      names = "--added",
      order = 101,
      paramLabel = "N",
      description = {"How many names to add to each. The default is 3.", "各レシピに加える名前の数。既定は 3 です。"})
  void setAdded(int count) {
    added = count;
    request();
  }

  @Option(
      names = "--as-written",
      order = 102,
      description = {"Merge no spellings of a name.", "表記の違う名前を統合しません。"})
  boolean asWritten;

  @Option(
      names = "--validation",
      order = 103,
      description = {
        "Leave the held-out recipes untouched, and score a split of the others.",
        "評価用レシピには触れず、残りを分割して採点します。"
      })
  boolean validation;

  @Option(
      names = "--seed",
      order = 104,
      paramLabel = "N",
      description = {
        "Decides the split and the added names. The default is 1.",
        "分割と加える名前の乱数シード。既定は 1 です。"
      })
  long seed = SweepRequest.DEFAULT.seed();

  @OutputPath
  @Option(
      names = "--chart",
      order = 105,
      paramLabel = "FILE",
      description = {"Draw the chart into a .svg or .png file.", "グラフを .svg か .png のファイルに描きます。"})
  Optional<Path> chart = Optional.empty();

  private SweepRequest request() {
    return new SweepRequest(recipes, added, asWritten, validation, seed);
  }

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    Optional<SweepChartFile> chartFile = chart.map(SweepChartFile::new);
    PickingSweep sweep = PickingSweep.run(project, request(), terminal.progress());
    terminal.rows(sweep.sheet(), file, sweep.summary());
    chartFile.ifPresent(target -> target.write(sweep));
  }
}
