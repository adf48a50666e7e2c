package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.evaluation.metrics.MetricColumn;
import org.ajimi.evaluation.metrics.TextMetric;
import org.ajimi.evaluation.metrics.TextPair;
import org.ajimi.evaluation.study.SystemOutput;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableReader;

/**
 * Finished runs of one task, scored on their held-out recipes beside systems that need no training.
 *
 * @param lines for each set of held-out recipes the baselines, and then each run with and without
 *     its guard
 */
public record RunComparison(List<Line> lines) {
  /** The key of the mean number of words. Every other score is a share. */
  private static final String LENGTH = "words";

  private static final String[] FIXED_COLUMNS = {
    "system", "architecture", "input", "guard", LENGTH, "recipes", "test_set"
  };

  /**
   * One system's scores.
   *
   * @param run empty for a baseline
   * @param scores by key, in the table's order; shares are from 0 to 1
   */
  public record Line(
      String testSet,
      int recipes,
      String system,
      Optional<TrainingRun> run,
      boolean guarded,
      Map<String, Double> scores) {
    /** A score for reading; empty if the line lacks it. */
    public String shown(String key) {
      if (!scores.containsKey(key)) {
        return "";
      }
      return key.equals(LENGTH)
          ? String.format(Locale.ROOT, "%.1f", scores.get(key))
          : String.format(Locale.ROOT, "%.1f%%", 100 * scores.get(key));
    }
  }

  public static RunComparison of(TrainingRuns store, List<TrainingRun> runs, Progress progress) {
    if (runs.isEmpty() || runs.stream().map(TrainingRun::taskKey).distinct().count() > 1) {
      throw Problem.of(
          "Choose finished runs of one task to compare.", "比較するには、同じ種類の完了した学習を選んでください。");
    }
    Map<String, List<TrainingRun>> bySet = new LinkedHashMap<>();
    for (TrainingRun run : runs) {
      if (!run.hasScores()) {
        throw Problem.of(
            "The run \"%s\" has not finished.", "「%s」はまだ完了していません。", run.unpurged().name());
      }
      bySet.computeIfAbsent(run.origin().testSet(), set -> new ArrayList<>()).add(run);
    }

    progress.begin(say("Scoring", "採点中"), 2L * runs.size());
    FoodNameFinder foodNames = FoodNameFinder.of(store.project());
    List<Line> lines = new ArrayList<>();
    bySet.forEach(
        (set, all) -> {
          List<TrainingRun> purged =
              all.stream().filter(run -> run.status().state() == RunState.PURGED).toList();
          List<TrainingRun> same = all.stream().filter(run -> !purged.contains(run)).toList();
          lines.addAll(
              same.isEmpty()
                  ? StoredScores.baselines(purged.get(0))
                  : scored(set, same, foodNames, store.services(), progress));
          purged.forEach(run -> lines.addAll(StoredScores.own(run)));
        });
    return new RunComparison(lines);
  }

  /** What people call this run's scores and baselines, by their keys and names. */
  public static UnaryOperator<String> labels(TrainingRun run, Services services) {
    Map<String, String> labels = new HashMap<>();
    labels.put(LENGTH, say("Words", "語数"));
    labels.put(SystemOutput.ORIGINAL, say("The authors' own", "投稿者の原文"));
    run.installedTask()
        .ifPresent(
            task -> {
              labels.putAll(task.labels(services));
              metrics(task, services).forEach(column -> labels.put(column.key(), column.heading()));
            });
    return key -> labels.getOrDefault(key, key.replace('_', ' '));
  }

  private static List<MetricColumn> metrics(GenerationTask task, Services services) {
    // By key and heading, since a task may ask for a metric that every comparison has.
    Map<List<String>, MetricColumn> columns = new LinkedHashMap<>();
    Stream.concat(
            task.metrics().stream(),
            TextMetric.installed(services).stream()
                .filter(TextMetric::comparesRuns)
                .map(MetricColumn::of))
        .forEach(column -> columns.putIfAbsent(List.of(column.key(), column.heading()), column));
    return List.copyOf(columns.values());
  }

  private static List<Line> scored(
      String set,
      List<TrainingRun> same,
      FoodNameFinder foodNames,
      Services services,
      Progress progress) {
    List<Line> lines = new ArrayList<>();
    TrainingRun first = same.get(0);
    GenerationTask task = first.task();
    List<Prompt> prompts = SplitPart.TEST.read(first.folder());
    List<MetricColumn> metrics = metrics(task, services);
    Function<List<String>, Map<String, Double>> score =
        texts -> {
          List<TextPair> pairs = task.pairs(texts, prompts);
          Map<String, Double> checks = task.checks(texts, prompts, foodNames, services);
          MetricColumn.refuseRepeated(
              Stream.concat(metrics.stream().map(MetricColumn::key), checks.keySet().stream()),
              FIXED_COLUMNS);
          Map<String, Double> scores = MetricColumn.scores(metrics, pairs);
          scores.put(LENGTH, TextPair.mean(pairs, TextPair::outputLength));
          scores.putAll(checks);
          return scores;
        };
    Map<String, List<String>> baselines = new LinkedHashMap<>();
    baselines.put(SystemOutput.ORIGINAL, prompts.stream().map(Prompt::reference).toList());
    baselines.putAll(task.baselines(prompts, () -> SplitPart.TRAINING.read(first.folder())));
    baselines.forEach(
        (name, texts) ->
            lines.add(
                new Line(set, prompts.size(), name, Optional.empty(), false, score.apply(texts))));
    for (TrainingRun run : same) {
      for (boolean guarded : List.of(false, true)) {
        List<String> texts = texts(run.outputs(guarded), prompts);
        lines.add(
            new Line(
                set, prompts.size(), run.name(), Optional.of(run), guarded, score.apply(texts)));
        progress.advance(1);
      }
    }
    return lines;
  }

  /** In the order of the prompts, however the file has been sorted since. */
  private static List<String> texts(Path file, List<Prompt> prompts) {
    Map<String, String> byRecipe = new HashMap<>();
    try (var table = TableReader.open(file, header -> true, Progress.NONE)) {
      table.forEach(
          row ->
              byRecipe.putIfAbsent(
                  row.cells().path("recipe").asText(), row.cells().path("text").asText("")));
    }
    List<String> texts = new ArrayList<>();
    for (Prompt prompt : prompts) {
      String text = byRecipe.get(prompt.recipe());
      if (text == null) {
        throw Problem.of(
                "it has no text for the recipe \"%s\".", "レシピ「%s」の出力がありません。", prompt.recipe())
            .in(file);
      }
      texts.add(text);
    }
    return texts;
  }

  /** A purged run has only the scores whose metrics and checks were installed at its purge. */
  public List<String> scoreKeys() {
    return lines.stream().flatMap(line -> line.scores().keySet().stream()).distinct().toList();
  }

  /**
   * @param rounded to four places, for reading
   */
  public Sheet table(boolean rounded) {
    List<String> columns = new ArrayList<>(List.of("system", "architecture", "input", "guard"));
    columns.addAll(scoreKeys());
    columns.addAll(List.of("recipes", "test_set"));
    return Sheet.of("comparison", columns, lines, line -> row(line, rounded));
  }

  private static ObjectNode row(Line line, boolean rounded) {
    ObjectNode row = Json.object().put("system", line.system());
    line.run()
        .ifPresent(
            run ->
                row.put("architecture", run.plan().design().architecture().key())
                    .put("input", run.plan().material().input().key())
                    .put("guard", line.guarded()));
    line.scores()
        .forEach((key, value) -> row.put(key, rounded ? Math.round(value * 1e4) / 1e4 : value));
    return row.put("recipes", line.recipes()).put("test_set", line.testSet());
  }
}
