package org.ajimi.generation.runs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.core.Digest;
import org.ajimi.core.Problem;
import org.ajimi.neural.files.JsonFile;
import org.ajimi.neural.seq.Curve;
import org.ajimi.neural.seq.Model;
import org.ajimi.neural.seq.Records;
import org.ajimi.neural.seq.Trainer;
import org.ajimi.project.Claim;
import org.ajimi.tables.Json;

/** One training run: a folder that is a model in the Hugging Face layout, and its record. */
public record Run(Path folder, Origin origin) {
  static final String ORIGIN = "run.json";
  private static final String STATUS = "status.json";

  public static Run open(Path folder) {
    Path file = folder.resolve(ORIGIN);
    if (JsonFile.read(file).path("format").asInt() > Origin.FORMAT) {
      throw Problem.of(
              "A newer Ajimi made this run. Upgrade to use it.",
              "この学習は新しい Ajimi で作られました。Ajimi を更新してください。")
          .in(file);
    }
    return new Run(folder, Records.read(file, Origin.class));
  }

  public String name() {
    return folder.getFileName().toString();
  }

  public Plan plan() {
    return origin.plan();
  }

  public Task task() {
    return plan().material().task();
  }

  /** A run whose process is gone was killed, and counts as stopped. */
  public Status status() {
    Status status = stored();
    if (status.state() != State.RUNNING || Claim.isTaken(folder)) {
      return status;
    }
    // It may have ended in good order a moment ago.
    return idle();
  }

  /** The status, given that no other process has a claim. */
  Status idle() {
    Status status = stored();
    return status.state() == State.RUNNING ? status.then(State.STOPPED, "") : status;
  }

  private Status stored() {
    return Records.read(folder.resolve(STATUS), Status.class);
  }

  void set(Status status) {
    JsonFile.write(folder.resolve(STATUS), Records.json(status));
  }

  /** Empty until training has begun. While it runs, this is at most a second or a step old. */
  public Optional<Curve> curve() {
    Path file = folder.resolve(Trainer.CURVE);
    return Files.exists(file) ? Optional.of(Records.read(file, Curve.class)) : Optional.empty();
  }

  /** Whether it can write, which it can from its first validation on. */
  public boolean hasModel() {
    return Files.exists(folder.resolve(Model.WEIGHTS));
  }

  /** Whether it finished, and can still be compared. */
  public boolean hasScores() {
    return status().state() == State.FINISHED || Files.exists(KeptScores.file(this));
  }

  /** Refuses a run that can neither train nor write any more. */
  public Run unpurged() {
    if (stored().state() == State.PURGED) {
      throw Problem.of(
          "The run \"%s\" has been purged of its recipes and its model. Train a new one.",
          "「%s」のレシピとモデルは消去済みです。新しく学習してください。", name());
    }
    return this;
  }

  /** Names the weights, for a study's record. */
  public String version() {
    return Digest.hex(
        Records.json(origin)
            + " "
            + curve().flatMap(Curve::best).map(Curve.Check::loss).orElse(0.0),
        6);
  }

  /** What it wrote for the held-out recipes, as a table of recipe, system and text. */
  public Path outputs(boolean guarded) {
    return folder.resolve("data").resolve(guarded ? "outputs.jsonl" : "outputs-unguarded.jsonl");
  }

  /** Everything on record, for scripts. */
  public ObjectNode toJson() {
    Status status = status();
    ObjectNode json =
        Json.object()
            .put("name", name())
            .put("state", status.state().key())
            .put("message", status.message());
    json.put("folder", folder.toString()).put("base_revision", status.baseRevision());
    json.setAll(Records.json(origin));
    curve().ifPresent(curve -> json.set("curve", Records.json(curve)));
    return json;
  }
}
