package org.ajimi.detector;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.Io;
import org.ajimi.core.Progress;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.duplicates.features.FeatureTable;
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

  /** What a user should know of its verdicts: that it rests on model-labelled pairs, if it does. */
  public Optional<String> caveat() {
    return provenance.path("labels").asText().equals(BUILT_IN) || provenance.has(BASE)
        ? Optional.of(say("Judged by: %s.", "判定: %s。", summary()))
        : Optional.empty();
  }

  public String summary() {
    if (provenance.has(BASE)) {
      return say(
          "The built-in detector (trained on model-labelled pairs), %s %,d pairs from %s",
          "内蔵の検出器（モデルがラベル付けしたペアで学習）を、%3$s の %2$,d 組で%1$s",
          provenance.path("refined").asBoolean()
              ? say("refined with", "調整")
              : say("checked against", "確認"),
          provenance.path("pairs").asInt(),
          provenance.path("labels").asText());
    }
    if (provenance.path("labels").asText().equals(BUILT_IN)) {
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
