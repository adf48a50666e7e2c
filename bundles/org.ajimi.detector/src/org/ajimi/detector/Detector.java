package org.ajimi.detector;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.detector.learning.FittedModel;
import org.ajimi.duplicates.features.FeatureTable;

/**
 * A model, and the features that it reads.
 *
 * @param provenance what it was trained on, how and when
 */
public record Detector(List<String> features, FittedModel model, JsonNode provenance) {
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

  public String summary() {
    return say(
        "%s on %d features, trained on %,d pairs from %s",
        "%s、特徴量 %d 個、%4$s の %3$,d 組で学習",
        model.classifier().title(),
        features.size(),
        provenance.path("pairs").asInt(),
        provenance.path("labels").asText());
  }
}
