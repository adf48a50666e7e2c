package org.ajimi.duplicates.ui.detector;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.annotation.Campaigns;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.detector.Detector;
import org.ajimi.detector.DetectorFile;
import org.ajimi.detector.OrderByUncertainty;
import org.ajimi.detector.TrainDetector;
import org.ajimi.detector.judging.Detection;
import org.ajimi.detector.judging.DetectionResult;
import org.ajimi.detector.labels.CampaignLabels;
import org.ajimi.detector.labels.FoldGrouping;
import org.ajimi.detector.labels.LabelChoice;
import org.ajimi.detector.labels.TrainingSetBuilder;
import org.ajimi.detector.learning.Classifier;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.detector.validation.CrossValidation;
import org.ajimi.detector.validation.ValidationResults;
import org.ajimi.duplicates.SavedScan;
import org.ajimi.duplicates.ScanRequest;
import org.ajimi.duplicates.ScanResult;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.ui.ResultWithInputs;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.FormFields;
import org.ajimi.ui.widgets.TypedInput;
import org.eclipse.swt.widgets.Text;

/** The dialogs that cross-validate, train and apply a detector, and order a campaign with one. */
record DetectorDialogs(Workspace workspace, Corpus corpus) {
  private record ProjectChoices(
      List<String> campaigns, List<DetectorFile> detectors, ScanRequest scan) {}

  void crossValidate(Consumer<ResultWithInputs<ValidationResults>> done) {
    open(say("Compare classifiers", "分類器を比較"), say("Compare", "比較"), this::crossValidation, done);
  }

  void train() {
    open(
        say("Train a detector", "検出器を学習"),
        say("Train", "学習"),
        this::training,
        trained ->
            workspace.showStatus(trained.summary() + " " + String.join(" ", trained.notes())));
  }

  void detect(Consumer<ResultWithInputs<DetectionResult>> done) {
    open(say("Judge the candidates", "候補を判定"), say("Judge", "判定"), this::detection, done);
  }

  void order() {
    open(
        say("Order a campaign by uncertainty", "キャンペーンを不確かな順に並べる"),
        say("Order", "並べ替え"),
        this::ordering,
        ordered -> {
          workspace.announce(Topics.CAMPAIGNS);
          workspace.showStatus(ordered.summary() + " " + String.join(" ", ordered.notes()));
        });
  }

  private <T> void open(
      String title,
      String startLabel,
      BiFunction<FormFields, ProjectChoices, TaskDialog.Task<T>> form,
      Consumer<T> done) {
    workspace
        .jobs()
        .run(
            workspace.shell(),
            title,
            progress ->
                new ProjectChoices(
                    CampaignLabels.names(corpus.project().work()),
                    DetectorFile.all(corpus.project()),
                    SavedScan.read(corpus)
                        .map(ScanResult::request)
                        .filter(last -> !last.equals(ScanRequest.PUBLISHED))
                        .orElse(ScanRequest.DEFAULT)),
            choices ->
                TaskDialog.open(
                    workspace, title, startLabel, fields -> form.apply(fields, choices), done));
  }

  private TaskDialog.Task<ResultWithInputs<ValidationResults>> crossValidation(
      FormFields fields, ProjectChoices choices) {
    var labels =
        labels(
            fields, choices, say("optional: used instead of all campaigns", "任意: 全キャンペーンの代わりに使う表"));
    Text sets = fields.area(say("Feature sets", "特徴量の組"), "", 64);
    fields.note(
        say(
            "One set to a line, or nothing for the paper's sets and the default one. %s",
            "1 行に 1 組。空欄なら論文の組と既定の組を比較します。%s", featureNames()));
    BooleanSupplier subsets = fields.check(say("Test every subset too", "すべての部分集合も試す"));
    List<Classifier> all = Classifier.PUBLISHED;
    var classifiers =
        fields.choice(
            say("Classifiers", "分類器"),
            Stream.concat(Stream.of(all), all.stream().map(List::of)).toList(),
            some -> some.stream().map(Classifier::title).collect(Collectors.joining(", ")));
    var grouping = grouping(fields);
    IntSupplier seed = fields.number(say("Seed", "シード"), 1);
    return () -> {
      LabelChoice choice = labels.get();
      var request =
          new CrossValidation(
              sets.getText().lines().map(CrossValidation::featuresIn).toList(),
              subsets.getAsBoolean(),
              classifiers.get(),
              grouping.get(),
              seed.getAsInt());
      return progress ->
          new ResultWithInputs<>(
              request.run(trainingSetBuilder(choice, progress), progress),
              choice.table().stream().toList());
    };
  }

  private TaskDialog.Task<TrainDetector.Trained> training(
      FormFields fields, ProjectChoices choices) {
    Text name = fields.text(say("Name", "名前"), DetectorFile.USUAL_NAME, "");
    var labels =
        labels(
            fields, choices, say("optional: used instead of all campaigns", "任意: 全キャンペーンの代わりに使う表"));
    Text features =
        fields.text(
            say("Features", "特徴量"),
            "",
            say("the default ones, or names between commas", "空欄なら既定。名前をカンマで区切る"));
    fields.note(featureNames());
    var classifier =
        fields.choice(
            say("Classifier", "分類器"),
            Stream.concat(
                    Stream.of(Optional.<Classifier>empty()),
                    Classifier.PUBLISHED.stream().map(Optional::of))
                .toList(),
            kind ->
                kind.map(Classifier::title)
                    .orElse(say("Refine the built-in detector", "内蔵の検出器を調整")));
    fields.note(
        say(
            "The built-in detector was trained on model-labelled pairs. A detector with a classifier or features of your choice learns from your labels alone.",
            "内蔵の検出器は、モデルがラベル付けしたペアで学習しています。分類器か特徴量を指定すると、手元のラベルだけから学習します。"));
    var grouping = grouping(fields);
    IntSupplier seed = fields.number(say("Seed", "シード"), 1);
    return () -> {
      LabelChoice choice = labels.get();
      var request =
          new TrainDetector(
              DetectorFile.toWrite(corpus.project(), name.getText().strip()),
              CrossValidation.featuresIn(features.getText()),
              classifier.get(),
              grouping.get(),
              seed.getAsInt());
      return progress ->
          request.run(trainingSetBuilder(choice, progress), Clock.systemUTC(), progress);
    };
  }

  private TaskDialog.Task<ResultWithInputs<DetectionResult>> detection(
      FormFields fields, ProjectChoices choices) {
    var detector = detector(fields, choices);
    var pairs =
        fields.file(
            say("Pairs", "ペア"),
            say("the scan's (%s), or a table", "スキャン結果（%s）または表", choices.scan.describe()),
            FileDialogs.TABLES);
    String label = say("Duplicate above", "重複とみなす確率");
    Text threshold = fields.text(label, String.valueOf(FittedModel.THRESHOLD), "");
    var labels = labels(fields, choices, say("optional: more labels", "任意: 追加のラベル"));
    fields.note(say("People's labels override the detector.", "人が付けたラベルは検出器より優先されます。"));
    return () -> {
      String chosen = detector.get();
      Optional<Path> table = pairs.get();
      double least = TypedInput.decimal(label, threshold.getText());
      LabelChoice choice = labels.get();
      return progress -> {
        var detection =
            new Detection(
                corpus,
                workspace.services(),
                Detector.named(corpus.project(), chosen),
                choice.readWithCampaigns(corpus, workspace.services(), progress),
                least);
        return new ResultWithInputs<>(
            table.isPresent()
                ? detection.ofTable(table.get(), progress)
                : detection.ofScan(choices.scan, progress),
            Stream.concat(table.stream(), choice.table().stream()).toList());
      };
    };
  }

  private TaskDialog.Task<OrderByUncertainty.Ordered> ordering(
      FormFields fields, ProjectChoices choices) {
    var detector = detector(fields, choices);
    var campaign =
        fields.choice(
            say("Campaign", "キャンペーン"),
            choices.campaigns.isEmpty() ? List.of("") : choices.campaigns,
            name -> name);
    fields.note(
        say(
            "The least certain pairs come first. Those that everyone labels keep their random places, so agreement is measured fairly.",
            "判定が不確かなペアを先に出します。全員が担当するペアは無作為な位置のままなので、一致度は偏りません。"));
    return () -> {
      String chosen = detector.get();
      String name = campaign.get();
      return progress ->
          new OrderByUncertainty(corpus, installed(), Detector.named(corpus.project(), chosen))
              .run(Campaigns.open(corpus.project().work(), name, workspace.services()), progress);
    };
  }

  private Supplier<String> detector(FormFields fields, ProjectChoices choices) {
    Text name =
        fields.path(
            say("Detector", "検出器"),
            choices.detectors.stream()
                .map(DetectorFile::name)
                .findFirst()
                .orElse(Detector.BUILT_IN),
            "",
            shell -> FileDialogs.files(shell, "*.json", false).stream().findFirst());
    if (choices.detectors.size() > 1) {
      List<String> names = choices.detectors.stream().map(DetectorFile::name).toList();
      fields.note(say("The project has: %s.", "プロジェクトにあるもの: %s。", String.join(", ", names)));
    }
    fields.note(
        say(
            "built-in comes with Ajimi, and was trained on model-labelled pairs.",
            "built-in は Ajimi に内蔵の検出器で、モデルがラベル付けしたペアで学習しています。"));
    return () -> name.getText().strip();
  }

  private static Supplier<LabelChoice> labels(
      FormFields fields, ProjectChoices choices, String tableHint) {
    var campaigns =
        fields.choice(
            say("Labels from", "ラベル"),
            Stream.concat(Stream.of(List.<String>of()), choices.campaigns.stream().map(List::of))
                .toList(),
            names -> names.isEmpty() ? say("All campaigns", "すべてのキャンペーン") : names.get(0));
    var table = fields.file(say("Table of labels", "ラベルの表"), tableHint, FileDialogs.TABLES);
    return () -> new LabelChoice(table.get(), campaigns.get());
  }

  private static Supplier<FoldGrouping> grouping(FormFields fields) {
    return fields.choice(say("Folds", "分割"), List.of(FoldGrouping.values()), FoldGrouping::title);
  }

  private TrainingSetBuilder trainingSetBuilder(LabelChoice choice, Progress progress) {
    return new TrainingSetBuilder(
        choice.read(Optional.of(corpus), workspace.services(), progress),
        Optional.of(corpus),
        installed());
  }

  private PairFeatures installed() {
    return PairFeatures.installed(workspace.services());
  }

  private String featureNames() {
    return say(
        "The features are %s.",
        "特徴量: %s。",
        installed().columns().stream().map(FeatureColumn::name).collect(Collectors.joining(", ")));
  }
}
