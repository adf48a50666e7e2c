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
    description = {"Trains a detector on labelled pairs, and saves it.", "ラベル付きのペアで検出器を学習し、保存します。"},
    footer = "  ajimi duplicates train --campaign pilot --classifier svm")
public final class TrainCommand extends ProjectCommand {
  @Mixin LearningOptions learning = new LearningOptions();

  @Option(
      names = "--features",
      paramLabel = "A,B",
      description = {
        "What it learns from. The default is every default feature that the pairs have.",
        "学習に使う特徴量。既定は、ペアにある標準の特徴量すべてです。"
      })
  String features = "";

  @Option(
      names = "--classifier",
      paramLabel = "NAME",
      description = {"mlp (the default), svm or forest.", "mlp（既定）、svm、forest。"})
  Classifier classifier = TrainDetector.USUAL_CLASSIFIER;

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
