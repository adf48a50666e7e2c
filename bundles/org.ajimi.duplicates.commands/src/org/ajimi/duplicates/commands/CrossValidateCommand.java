package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.OutputPath;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.learning.Classifier;
import org.ajimi.detector.validation.CrossValidation;
import org.ajimi.detector.validation.ValidationCharts;
import org.ajimi.detector.validation.ValidationResults;
import org.ajimi.project.Project;
import org.ajimi.tables.TableWriter;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates crossvalidate")
@Command(
    description = {
      "Scores classifiers on sets of features by 10-fold cross-validation.",
      "特徴量の組ごとに、分類器を 10 分割交差検証で評価します。"
    },
    footer =
        "  ajimi duplicates crossvalidate labels.csv --features text_similarity,morpheme_change")
public final class CrossValidateCommand extends ProjectCommand {
  @Mixin LearningOptions learning = new LearningOptions();

  @Option(
      names = "--features",
      paramLabel = "A,B",
      description = {
        "One set of features; repeat it for more. The default is the paper's sets and the default one.",
        "特徴量の組。繰り返し指定できます。既定は論文の組と標準の組です。"
      })
  List<String> sets = new ArrayList<>();

  @Option(
      names = "--subsets",
      description = {"Test every subset of those features too.", "その特徴量の部分集合もすべて試します。"})
  boolean subsets;

  @Option(
      names = "--classifier",
      split = ",",
      paramLabel = "NAME",
      description = {
        "mlp, svm or forest. The default is all three.",
        "mlp、svm、forest。既定は 3 つすべてです。"
      })
  List<Classifier> classifiers = new ArrayList<>();

  @OutputPath
  @Option(
      names = "--mistakes",
      paramLabel = "FILE",
      description = {"Write the pairs that each got wrong.", "それぞれが誤ったペアを書き出します。"})
  Optional<Path> mistakes = Optional.empty();

  @OutputPath
  @Option(
      names = "--predictions",
      paramLabel = "FILE",
      description = {"Write every pair's fold and probabilities.", "すべてのペアの分割と確率を書き出します。"})
  Optional<Path> predictions = Optional.empty();

  @OutputPath
  @Option(
      names = "--charts",
      paramLabel = "DIR",
      description = {
        "Write the best set's precision-recall and scatter charts, as SVG and PNG.",
        "最良の組の適合率・再現率曲線と散布図を、SVG と PNG で書き出します。"
      })
  Optional<Path> charts = Optional.empty();

  @Option(
      names = "--scatter",
      split = ",",
      paramLabel = "NAME",
      description = {"The scatter chart's two features.", "散布図の 2 つの特徴量。"})
  List<String> axes = new ArrayList<>();

  @Mixin OutOption out = new OutOption();

  @Override
  protected boolean runWithoutProject(Terminal terminal) {
    boolean tableAlone = learning.table.isPresent() && learning.campaigns.isEmpty();
    if (tableAlone) {
      run(Optional.empty(), terminal);
    }
    return tableAlone;
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    run(Optional.of(new Corpus(project)), terminal);
  }

  private void run(Optional<Corpus> corpus, Terminal terminal) {
    Optional<Path> file = out.checked();
    mistakes.ifPresent(TableWriter::check);
    predictions.ifPresent(TableWriter::check);
    var request =
        new CrossValidation(
            sets.stream().map(CrossValidation::featuresIn).toList(),
            subsets,
            classifiers.isEmpty() ? Classifier.PUBLISHED : classifiers,
            learning.grouping,
            learning.seed);
    ValidationResults results =
        request.run(learning.trainingSetBuilder(corpus, terminal), terminal.progress());
    results.set().notes().forEach(terminal::message);
    file.ifPresent(path -> results.table().write(path));
    mistakes.ifPresent(path -> results.mistakes(results.trials()).write(path));
    predictions.ifPresent(path -> results.predictions().write(path));
    terminal.result(
        results.json(), TextTable.of(results.narrowTable()) + "\n\n" + results.summary());
    var validationCharts = new ValidationCharts(results, results.best().features());
    charts.ifPresent(
        folder ->
            validationCharts.write(folder, axes.isEmpty() ? validationCharts.usualAxes() : axes));
  }
}
