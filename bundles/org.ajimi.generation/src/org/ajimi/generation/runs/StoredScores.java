package org.ajimi.generation.runs;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.generation.runs.RunComparison.Line;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.JsonRecords;

/** A run's scores and its baselines', saved before a purge takes the texts that they came from. */
final class StoredScores {
  private static final int FORMAT = 1;

  /** The file's content. */
  record Saved(int format, int recipes, List<Scored> systems) {}

  /** A baseline, or else the run itself. */
  record Scored(String system, boolean baseline, boolean guarded, Map<String, Double> scores) {}

  private StoredScores() {}

  static Path file(TrainingRun run) {
    return run.folder().resolve("scores.json");
  }

  static void save(TrainingRuns runs, TrainingRun run, Progress progress) {
    List<Line> lines = RunComparison.of(runs, List.of(run), progress).lines();
    List<Scored> systems =
        lines.stream()
            .map(it -> new Scored(it.system(), it.run().isEmpty(), it.guarded(), it.scores()))
            .toList();
    JsonFile.write(file(run), JsonRecords.json(new Saved(FORMAT, lines.get(0).recipes(), systems)));
  }

  static List<Line> baselines(TrainingRun run) {
    return read(run).filter(line -> line.run().isEmpty()).toList();
  }

  static List<Line> own(TrainingRun run) {
    return read(run).filter(line -> line.run().isPresent()).toList();
  }

  private static Stream<Line> read(TrainingRun run) {
    if (JsonFile.read(file(run)).path("format").asInt() > FORMAT) {
      throw Problem.of(
              "a newer Ajimi saved these scores. Upgrade to read them.",
              "新しい Ajimi で保存されたスコアです。Ajimi を更新してください。")
          .in(file(run));
    }
    Saved saved = JsonRecords.read(file(run), Saved.class);
    return saved.systems().stream()
        .map(
            it ->
                new Line(
                    run.origin().testSet(),
                    saved.recipes(),
                    it.baseline() ? it.system() : run.name(),
                    it.baseline() ? Optional.empty() : Optional.of(run),
                    it.guarded(),
                    it.scores()));
  }
}
