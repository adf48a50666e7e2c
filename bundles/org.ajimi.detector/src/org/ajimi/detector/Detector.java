package org.ajimi.detector;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Io;
import org.ajimi.core.Progress;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.PairFeatures;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;

/**
 * A model, and the features that it reads.
 *
 * @param provenance what it was trained on, how and when
 */
public record Detector(List<String> features, FittedModel model, JsonNode provenance) {
  /** Names the detector that comes with Ajimi, wherever a detector is named. */
  public static final String BUILT_IN = "built-in";

  /**
   * In the provenance of a detector that started from the built-in one: the digest of its labels.
   */
  static final String BASE = "base";

  /** In the provenance: {@link PairFeatures#EDITION}. The first edition did not record it. */
  static final String EDITION = "features_edition";

  /** The one that comes with Ajimi, which releng/detector/rebuild makes. */
  public static Detector builtIn() {
    return of(Json.parse(Io.resourceText(Detector.class, "built-in.json")));
  }

  /** What judges a project's pairs unless another is named: its own, or else the built-in one. */
  public static Detector usual(Project project) {
    return Files.exists(DetectorFile.named(project, DetectorFile.USUAL_NAME).path())
        ? named(project, DetectorFile.USUAL_NAME)
        : builtIn();
  }

  /** By a name in the project, a path that ends in .json, or {@link #BUILT_IN}. */
  public static Detector named(Project project, String typed) {
    DetectorFile file = DetectorFile.named(project, typed);
    return typed.equals(BUILT_IN) && !Files.exists(file.path()) ? builtIn() : file.read();
  }

  static Detector of(JsonNode json) {
    List<String> features = json.path("features").valueStream().map(JsonNode::asText).toList();
    return new Detector(
        features, FittedModel.read(json.path("model"), features.size()), json.path("provenance"));
  }

  /** A row of a table that has this detector's features, as the model takes it. */
  public double[] values(FeatureTable table, int row) {
    return features.stream()
        .mapToDouble(name -> table.value(row, name).orElse(Double.NaN))
        .toArray();
  }

  public double[] probabilities(FeatureTable table, Progress progress) {
    progress.begin(say("Judging pairs", "ペアを判定中"), table.pairs().size());
    return IntStream.range(0, table.pairs().size())
        .parallel()
        .mapToDouble(
            row -> {
              progress.advance(1);
              return model.probability(values(table, row));
            })
        .toArray();
  }

  /**
   * What a user should know of its verdicts: that it rests on model-labelled pairs, and that its
   * features were measured otherwise when it was trained.
   */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (isBuiltIn() || provenance.has(BASE)) {
      caveats.add(say("%s, judges the pairs.", "%sが判定します。", summary()));
    }
    if (provenance.path(EDITION).asInt(1) != PairFeatures.EDITION
        && features.stream().anyMatch(PairFeatures::readsDictionaries)) {
      caveats.add(
          say(
              "This detector was trained by another version of Ajimi, which measured its features differently, so its verdicts may be worse than they were. Train it again, in Duplicates > Detector or with 'ajimi duplicates train'.",
              "この検出器は、特徴量の測り方が異なる別のバージョンの Ajimi で学習したものです。以前より判定が悪くなるおそれがあるため、「重複 > 検出器」か ajimi duplicates train で学習し直してください。"));
    }
    return caveats;
  }

  private boolean isBuiltIn() {
    return provenance.path("labels").asText().equals(BUILT_IN) && !provenance.has("trained");
  }

  public String summary() {
    if (provenance.has(BASE)) {
      return say(
          "The built-in detector, trained on model-labelled pairs and %s %,d pairs from %s",
          "内蔵の検出器（モデルがラベル付けしたペアで学習）を、%3$s の %2$,d 組で%1$sしたもの",
          provenance.path("refined").asBoolean()
              ? say("refined with", "調整")
              : say("checked against", "確認"),
          provenance.path("pairs").asInt(),
          provenance.path("labels").asText());
    }
    if (isBuiltIn()) {
      return say(
          "The built-in detector, trained on model-labelled pairs and model-written copies",
          "内蔵の検出器（モデルがラベル付けしたペアと、モデルが書いた複製で学習）");
    }
    return say(
        "%s on %d features, trained on %,d pairs from %s",
        "%s、特徴量 %d 個、%4$s の %3$,d 組で学習",
        model.classifier().title(),
        features.size(),
        provenance.path("pairs").asInt(),
        provenance.path("labels").asText());
  }
}
