package org.ajimi.detector;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.detector.labels.FoldGrouping;
import org.ajimi.detector.labels.TrainingSet;
import org.ajimi.detector.labels.TrainingSetBuilder;
import org.ajimi.detector.learning.Classifier;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.tables.Json;

/**
 * Refines the built-in detector with the labels, and saves it. If features or a classifier are
 * named, it fits a detector to the labels alone.
 *
 * @param features none for the default ones
 * @param classifier if only features are named, the perceptron
 */
public record TrainDetector(
    DetectorFile file,
    List<String> features,
    Optional<Classifier> classifier,
    FoldGrouping grouping,
    long seed) {
  /** The saved detector, and what the user should know. */
  public record Trained(DetectorFile file, Detector detector, List<String> notes) {
    public String summary() {
      return say("Saved %s: %s.", "%s を保存しました: %s。", file.path(), detector.summary());
    }

    public ObjectNode json() {
      ObjectNode json =
          Json.object().put("detector", file.name()).put("file", file.path().toString());
      json.put("classifier", detector.model().classifier().key());
      json.set("setting", detector.model().setting());
      detector.features().forEach(json.putArray("features")::add);
      return json.set("provenance", detector.provenance());
    }
  }

  public Trained run(TrainingSetBuilder builder, Clock clock, Progress progress) {
    Detector builtIn = Detector.builtIn();
    Trained trained =
        features.isEmpty() && classifier.isEmpty() && builder.canGive(builtIn.features())
            ? refine(builtIn, builder, clock, progress)
            : fit(classifier.orElse(Classifier.MLP), builder, clock, progress);
    file.write(trained.detector);
    return trained;
  }

  private Trained fit(Classifier kind, TrainingSetBuilder builder, Clock clock, Progress progress) {
    // A detector can use only what it will be able to measure of a candidate.
    List<String> named = names(builder.installed().named(features));
    kind.requireRoomFor(builder.labels().pairs().size());
    TrainingSet set = builder.run(named, progress);
    List<String> used = named.isEmpty() ? builder.defaultsAmong(set.known()) : named;
    progress.begin(say("Training", "学習中"), 0);
    FittedModel model =
        FittedModel.fit(kind, set.only(used), grouping.folds(set, seed), seed, progress);
    return new Trained(
        file, new Detector(used, model, provenance(set, builder, clock)), set.notes());
  }

  /** It adds the default features that the built-in one lacks, such as wording and photos. */
  private Trained refine(
      Detector base, TrainingSetBuilder builder, Clock clock, Progress progress) {
    List<String> used = new ArrayList<>(base.features());
    names(builder.installed().defaults()).stream()
        .filter(name -> !base.features().contains(name) && builder.canGive(List.of(name)))
        .forEach(used::add);
    TrainingSet set = builder.ofAnySize(used, progress);
    List<String> known = set.known();
    used.removeIf(name -> !base.features().contains(name) && !known.contains(name));
    progress.begin(say("Training", "学習中"), 0);
    Optional<FittedModel> refined =
        base.model().refined(set.only(used), grouping.folds(set, seed), progress);
    ObjectNode provenance =
        provenance(set, builder, clock)
            .put(Detector.BASE, base.provenance().path("digest").asText())
            .put("refined", refined.isPresent());
    if (refined.isPresent()) {
      return new Trained(file, new Detector(used, refined.get(), provenance), set.notes());
    }
    List<String> notes = new ArrayList<>(set.notes());
    notes.add(
        say(
            "These labels show no clear way to improve the built-in detector, so it was saved unchanged. Train again when there are more.",
            "これらのラベルでは内蔵の検出器をはっきり改善できないため、そのまま保存しました。ラベルが増えたら学習し直してください。"));
    return new Trained(file, new Detector(base.features(), base.model(), provenance), notes);
  }

  private static List<String> names(List<FeatureColumn> columns) {
    return columns.stream().map(FeatureColumn::name).toList();
  }

  private ObjectNode provenance(TrainingSet set, TrainingSetBuilder builder, Clock clock) {
    ObjectNode provenance =
        Json.object()
            .put("trained", clock.instant().truncatedTo(ChronoUnit.SECONDS).toString())
            .put("labels", set.source())
            .put("digest", set.digest())
            .put("pairs", set.pairs().size())
            .put("duplicates", set.examples().duplicates())
            .put("folds", grouping.resolvedFor(set).key())
            .put("seed", seed)
            .put(Detector.EDITION, PairFeatures.EDITION);
    builder.corpus().ifPresent(corpus -> provenance.put("corpus", corpus.version().name()));
    return provenance;
  }
}
