package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutputPath;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.judging.CopyProposal;
import org.ajimi.detector.judging.Detection;
import org.ajimi.detector.judging.DetectionResult;
import org.ajimi.detector.labels.LabelChoice;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.project.Project;
import org.ajimi.tables.TableWriter;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates detect")
@Command(
    description = {
      "Judges every candidate with a detector, and proposes what to remove or rank lower.",
      "すべての候補を検出器で判定し、削除するものと順位を下げるものを提案します。"
    },
    footer = "  ajimi duplicates detect --out judged.csv --remove remove.csv --lower lower.csv")
public final class DetectCommand extends TableCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "PAIRS",
      description = {
        "Judge this table's 'recipe' and 'original' instead of a scan's. Its labels are not read.",
        "スキャン結果の代わりに判定する、recipe と original の表。ラベルは読みません。"
      })
  Optional<Path> pairs = Optional.empty();

  @Mixin DetectorOption detector = new DetectorOption();

  @Option(
      names = "--threshold",
      paramLabel = "P",
      description = {
        "A higher probability means a duplicate. The default is 0.5.",
        "確率がこれを超えると重複とします。既定は 0.5 です。"
      })
  double threshold = FittedModel.THRESHOLD;

  @Option(
      names = "--campaign",
      split = ",",
      paramLabel = "NAME",
      description = {
        "The campaigns whose labels override the detector. The default is all.",
        "検出器より優先するラベルを持つキャンペーン。既定はすべてです。"
      })
  List<String> campaigns = new ArrayList<>();

  @Option(
      names = "--labels",
      paramLabel = "FILE",
      description = {"A table of more labels that override it.", "検出器より優先する追加のラベルの表。"})
  Optional<Path> labels = Optional.empty();

  @OutputPath
  @Option(
      names = "--remove",
      paramLabel = "FILE",
      description = {"Write the recipes to remove.", "削除するレシピを書き出します。"})
  Optional<Path> remove = Optional.empty();

  @OutputPath
  @Option(
      names = "--lower",
      paramLabel = "FILE",
      description = {"Write the recipes to rank lower.", "順位を下げるレシピを書き出します。"})
  Optional<Path> lower = Optional.empty();

  @Mixin ScanOptions options = new ScanOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    List<Path> targets = Stream.of(file, remove, lower).flatMap(Optional::stream).toList();
    targets.forEach(TableWriter::check);
    if (targets.stream().map(path -> path.toAbsolutePath().normalize()).distinct().count()
        < targets.size()) {
      throw Problem.of(
          "--out, --remove and --lower each need a file of their own.",
          "--out・--remove・--lower には別々のファイルを指定してください。");
    }
    var corpus = new Corpus(project);
    var detection =
        new Detection(
            corpus,
            terminal.services(),
            detector.read(project),
            new LabelChoice(labels, campaigns)
                .readWithCampaigns(corpus, terminal.services(), terminal.progress()),
            threshold);
    DetectionResult detected =
        pairs.isPresent()
            ? detection.ofTable(pairs.get(), terminal.progress())
            : detection.ofScan(options.request(), terminal.progress());
    detected.notes().forEach(terminal::message);
    remove.ifPresent(path -> detected.recipesTo(CopyProposal.Action.REMOVE).write(path));
    lower.ifPresent(path -> detected.recipesTo(CopyProposal.Action.LOWER).write(path));
    if (file.isPresent()) {
      detected.table(terminal.progress()).write(file.get());
      terminal.wrote(file.get(), detected.verdicts().size());
      terminal.message(detected.summary());
    } else {
      terminal.rows(detected.table(Progress.NONE), file, detected.summary());
    }
  }
}
