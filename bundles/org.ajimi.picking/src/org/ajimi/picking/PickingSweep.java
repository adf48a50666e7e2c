package org.ajimi.picking;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ajimi.charts.Chart;
import org.ajimi.core.Progress;
import org.ajimi.project.Project;
import org.ajimi.stats.ConfidenceInterval;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/**
 * The paper's experiment: names are added to held-out recipes, and each method must keep just the
 * recipe's own.
 *
 * @param stamp names the states of the corpus and the dictionary
 * @param recipes how many were scored
 * @param indexed how many stayed in the index
 * @param cutOff the fewest recipes that {@link SweepMethod#FREQUENCY} asks of a name
 */
public record PickingSweep(
    SweepRequest request, String stamp, int recipes, int indexed, int cutOff, List<Score> scores) {
  private static final List<String> COLUMNS =
      List.of("added", "method", "k", "precision", "recall", "f", "f_low", "f_high");

  /** Means over the noisy recipes, and the 95% bootstrap interval of F over the recipes. */
  public record Score(
      NoiseKind noise,
      SweepMethod method,
      OptionalInt k,
      double precision,
      double recall,
      double f,
      Optional<ConfidenceInterval> interval) {}

  public static PickingSweep run(Project project, SweepRequest request, Progress progress) {
    var source = PickingSource.of(project);
    IngredientIndex ingredients =
        request.asWritten()
            ? IngredientIndex.asWritten(source.lists(progress), progress)
            : IngredientIndex.merged(source.lists(progress), source.dictionary(), progress);
    return new SweepRunner(ingredients, request, progress).run(source.stamp(), progress);
  }

  public Sheet sheet() {
    return Sheet.of("sweep", COLUMNS, scores, PickingSweep::row);
  }

  private static ObjectNode row(Score score) {
    ObjectNode row = Json.object();
    COLUMNS.forEach(row::putNull);
    row.put("added", score.noise.key()).put("method", score.method.key());
    row.put("precision", score.precision).put("recall", score.recall).put("f", score.f);
    score.k.ifPresent(k -> row.put("k", k));
    score.interval.ifPresent(ends -> row.put("f_low", ends.low()).put("f_high", ends.high()));
    return row;
  }

  /** F over K for each kind of noise, against the level of each other method. */
  public Chart chart() {
    List<Chart.Panel> panels = new ArrayList<>();
    for (NoiseKind noise : NoiseKind.values()) {
      List<Chart.Point> curve = new ArrayList<>();
      Map<String, Double> levels = new LinkedHashMap<>();
      for (Score score : scores.stream().filter(s -> s.noise == noise).toList()) {
        if (score.k.isPresent()) {
          curve.add(new Chart.Point(score.k.getAsInt(), score.f));
        } else if (score.method != SweepMethod.LEARNT_UNSPARING) {
          levels.put(score.method.label(), score.f);
        }
      }
      panels.add(new Chart.Panel("K · " + noise.label(), curve, levels));
    }
    return new Chart.Sweep(SweepMethod.NEAREST.label(), "F", panels);
  }

  public String summary() {
    return say(
        "%,d held-out recipes with %d names added; %,d recipes in the index. \"frequency\" keeps"
            + " names in %,d recipes or more. Seed %d, corpus and dictionary %s.",
        "評価用レシピ %,d 件に材料を %d 個追加、索引のレシピ %,d 件。frequency は %,d 件以上で使われる材料を残します。"
            + "シード %d、コーパスと辞書 %s。",
        recipes,
        request.added(),
        indexed,
        cutOff,
        request.seed(),
        stamp);
  }
}
