package org.ajimi.generation.runs;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Digest;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Problem;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.seq.LearningCurve;
import org.ajimi.neural.seq.Seq2SeqModel;
import org.ajimi.neural.seq.Trainer;
import org.ajimi.project.FolderLock;
import org.ajimi.tables.Json;

/**
 * One training run: a folder that is a model in the Hugging Face layout, and its record.
 *
 * @param tasks those that are installed, among which its own may be missing
 */
public record TrainingRun(Path folder, RunOrigin origin, List<GenerationTask> tasks) {
  static final String ORIGIN = "run.json";
  private static final String STATUS = "status.json";

  public static TrainingRun open(Path folder, List<GenerationTask> tasks) {
    Path file = folder.resolve(ORIGIN);
    if (JsonFile.read(file).path("format").asInt() > RunOrigin.FORMAT) {
      throw Problem.of(
              "A newer Ajimi made this run. Upgrade to use it.",
              "この学習は新しい Ajimi で作られました。Ajimi を更新してください。")
          .in(file);
    }
    RunOrigin origin = JsonRecords.read(file, RunOrigin.class);
    return new TrainingRun(folder, origin, tasks);
  }

  public String name() {
    return folder.getFileName().toString();
  }

  public RunPlan plan() {
    return origin.plan();
  }

  public String taskKey() {
    return plan().material().task();
  }

  public Optional<GenerationTask> installedTask() {
    return KeyedService.find(tasks, taskKey());
  }

  /** Refuses a run whose task is not installed. */
  public GenerationTask task() {
    return KeyedService.require(tasks, taskKey(), say("task", "課題"))
        .configuredBy(plan().material());
  }

  public String taskTitle() {
    return installedTask().map(GenerationTask::title).orElse(taskKey());
  }

  /** What its model reads, for people. */
  public String reads() {
    return installedTask().isPresent() ? task().reads() : say("task not installed", "課題が未インストール");
  }

  /** The sizes of its three parts, and how their recipes were chosen. */
  public String summary() {
    String sizes =
        say(
            "%,d recipes to train on, %,d to validate on and %,d held out.",
            "学習 %,d 件、検証 %,d 件、評価用 %,d 件です。",
            origin.training(),
            origin.validation(),
            origin.test());
    if (origin.minReports() > 0) {
      return sizes
          + say(" Each has at least %,d reports.", "いずれもつくれぽ %,d 件以上です。", origin.minReports());
    }
    return origin.reportsCounted()
            || installedTask().filter(GenerationTask::prefersPopular).isEmpty()
        ? sizes
        : sizes
            + say(
                " The corpus has no counts of cooking reports, so all count as popular.",
                "コーパスにつくれぽ数がないため、すべて人気レシピとして扱います。");
  }

  /** A run whose process is gone was killed, and counts as stopped. */
  public RunStatus status() {
    RunStatus status = stored();
    if (status.state() != RunState.RUNNING || FolderLock.isTaken(folder)) {
      return status;
    }
    // It may have ended in good order a moment ago.
    return statusWithoutTrainer();
  }

  /** The status, given that no other process holds the folder's lock. */
  RunStatus statusWithoutTrainer() {
    RunStatus status = stored();
    return status.state() == RunState.RUNNING ? status.then(RunState.STOPPED, "") : status;
  }

  private RunStatus stored() {
    return JsonRecords.read(folder.resolve(STATUS), RunStatus.class);
  }

  void set(RunStatus status) {
    JsonFile.write(folder.resolve(STATUS), JsonRecords.json(status));
  }

  /** Empty until training has begun. While it runs, this is at most a second or a step old. */
  public Optional<LearningCurve> curve() {
    Path file = folder.resolve(Trainer.CURVE);
    return Files.exists(file)
        ? Optional.of(JsonRecords.read(file, LearningCurve.class))
        : Optional.empty();
  }

  /** Whether it can write, which it can from its first validation on. */
  public boolean hasModel() {
    return Files.exists(folder.resolve(Seq2SeqModel.WEIGHTS));
  }

  /** Whether it finished, and can still be compared. */
  public boolean hasScores() {
    return status().state() == RunState.FINISHED || Files.exists(StoredScores.file(this));
  }

  /** Refuses a run that can neither train nor write any more. */
  public TrainingRun unpurged() {
    if (stored().state() == RunState.PURGED) {
      throw Problem.of(
          "The run \"%s\" has been purged of its recipes and its model. Train a new one.",
          "「%s」のレシピとモデルは消去済みです。新しく学習してください。", name());
    }
    return this;
  }

  /** Names the weights, for a study's record. */
  public String version() {
    return Digest.hex(
        JsonRecords.json(origin)
            + " "
            + curve().flatMap(LearningCurve::best).map(LearningCurve.Check::loss).orElse(0.0),
        6);
  }

  /** What it wrote for the held-out recipes, as a table of recipe, system and text. */
  public Path outputs(boolean guarded) {
    return folder.resolve("data").resolve(guarded ? "outputs.jsonl" : "outputs-unguarded.jsonl");
  }

  /** Everything on record, for scripts. */
  public ObjectNode toJson() {
    RunStatus status = status();
    ObjectNode json =
        Json.object()
            .put("name", name())
            .put("state", status.state().key())
            .put("message", status.message());
    json.put("folder", folder.toString()).put("base_revision", status.baseRevision());
    json.setAll(JsonRecords.json(origin));
    curve().ifPresent(curve -> json.set("curve", JsonRecords.json(curve)));
    return json;
  }
}
