package org.ajimi.duplicates.commands;

import java.time.Clock;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.TrainDetector;
import org.ajimi.detector.labels.TrainingSetBuilder;
import org.ajimi.detector.learning.Classifier;
import org.ajimi.detector.validation.CrossValidation;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=duplicates train")
@Command(
    description = {
      "Refines the built-in detector with labelled pairs, or trains another, and saves it.",
      "ラベル付きのペアで内蔵の検出器を調整するか、別の検出器を学習し、保存します。"
    },
    footer = "  ajimi duplicates train --campaign pilot")
public final class TrainCommand extends ProjectCommand {
  @Mixin LearningOptions learning = new LearningOptions();

  @Option(
      names = "--features",
      paramLabel = "A,B",
      description = {
        "Learn from the labels alone, with these features. With --classifier alone, it takes every default feature that the pairs have.",
        "この特徴量で、ラベルだけから学習します。--classifier だけを指定すると、ペアにある標準の特徴量すべてを使います。"
      })
  String features = "";

  @Option(
      names = "--classifier",
      paramLabel = "NAME",
      description = {
        "Learn from the labels alone, by mlp, svm, forest or monotone. With --features alone, it is mlp.",
        "ラベルだけから学習します。mlp、svm、forest、monotone。--features だけを指定すると mlp です。"
      })
  Optional<Classifier> classifier = Optional.empty();

  @Mixin DetectorOption detector = new DetectorOption();

  @Override
  protected void run(Project project, Terminal terminal) {
    var request =
        new TrainDetector(
            detector.toWrite(project),
            CrossValidation.featuresIn(features),
            classifier,
            learning.grouping,
            learning.seed);
    TrainingSetBuilder trainingSetBuilder =
        learning.trainingSetBuilder(Optional.of(new Corpus(project)), terminal);
    TrainDetector.Trained trained =
        request.run(trainingSetBuilder, Clock.systemUTC(), terminal.progress());
    trained.notes().forEach(terminal::message);
    terminal.result(trained.json(), trained.summary());
  }
}
