package org.ajimi.duplicates.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.labels.FoldGrouping;
import org.ajimi.detector.labels.LabelChoice;
import org.ajimi.detector.labels.LabelledPairs;
import org.ajimi.detector.labels.TrainingSetBuilder;
import org.ajimi.duplicates.features.PairFeatures;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The labels that a detector learns from, and how they are divided. */
final class LearningOptions {
  @Parameters(
      arity = "0..1",
      paramLabel = "TABLE",
      description = {
        "A table with 'label', and with the features or the ids 'recipe' and 'original'. Without it, the project's campaigns give the labels.",
        "label と、特徴量または recipe・original の列がある表。省くとキャンペーンのラベルを使います。"
      })
  Optional<Path> table = Optional.empty();

  @Option(
      names = "--campaign",
      split = ",",
      paramLabel = "NAME",
      description = {
        "Take the labels of these campaigns. The default is all, unless there is a TABLE.",
        "ラベルを使うキャンペーン。TABLE がなければ既定はすべてです。"
      })
  List<String> campaigns = new ArrayList<>();

  @Option(
      names = "--folds",
      paramLabel = "BY",
      description = {
        "author, pair, or auto (the default): by author where each class has ten.",
        "author、pair、auto（既定。各クラスに 10 人いれば投稿者で分割）。"
      })
  FoldGrouping grouping = FoldGrouping.AUTO;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = {"For folds and classifiers. The default is 1.", "分割と分類器の乱数シード。既定は 1 です。"})
  long seed = 1;

  TrainingSetBuilder trainingSetBuilder(Optional<Corpus> corpus, Terminal terminal) {
    LabelledPairs labels =
        new LabelChoice(table, campaigns).read(corpus, terminal.services(), terminal.progress());
    return new TrainingSetBuilder(labels, corpus, PairFeatures.installed(terminal.services()));
  }
}
