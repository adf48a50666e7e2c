package org.ajimi.generation.runs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.neural.files.ModelHub;
import org.ajimi.neural.seq.JsonRecords;
import org.ajimi.neural.seq.Trainer;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.Worker;
import org.ajimi.project.FolderLock;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.tables.TableWriter;

/**
 * Takes runs to their end: trains in a worker, and has the best model write for the held-out
 * recipes.
 */
public record RunTrainer(TrainingRuns runs) {
  /** Goes on from the last checkpoint. A finished run is left as it is. */
  public void finish(TrainingRun run, Progress progress) {
    try (var folderLock = FolderLock.on(run.folder());
        var stoppable = new CancelOnShutdown(progress)) {
      complete(run, stoppable);
    }
  }

  private void complete(TrainingRun run, Progress progress) {
    RunStatus status = run.unpurged().statusWithoutTrainer();
    if (status.state() == RunState.FINISHED) {
      return;
    }
    run.set(status.then(RunState.RUNNING, ""));
    try {
      AtomicFile.deleteAbandoned(run.folder());
      if (run.curve().filter(curve -> curve.isOver(run.plan().schedule())).isEmpty()) {
        train(run, status.hardware().resolved(), progress);
      }
      write(run, progress);
    } catch (Cancelled e) {
      run.set(run.status().then(RunState.STOPPED, ""));
      throw e;
    } catch (RuntimeException | OutOfMemoryError e) {
      run.set(run.status().then(RunState.FAILED, Problem.describe(e)));
      throw e;
    }
    run.set(run.status().then(RunState.FINISHED, ""));
    Trainer.dropCheckpoint(run.folder());
  }

  /**
   * Works through the queue, and gives the runs that it took. One that fails does not stop the
   * rest.
   */
  public List<TrainingRun> drain(Progress progress) {
    List<TrainingRun> taken = new ArrayList<>();
    for (Optional<TrainingRun> next = runs.next(); next.isPresent(); next = runs.next()) {
      TrainingRun run = next.get();
      try {
        finish(run, progress);
      } catch (Problem e) {
        // The cause is on the run's record, unless it could not even be written there.
        if (run.status().state() == RunState.QUEUED) {
          throw e;
        }
      }
      // Another process may have been quicker to take it.
      if (run.status().state() != RunState.RUNNING) {
        taken.add(run);
      }
    }
    return taken;
  }

  private static void train(TrainingRun run, Hardware hardware, Progress progress) {
    ObjectNode request = Json.object().put("run", run.folder().toString());
    request.set("task", JsonRecords.json(TaskClass.of(run.task())));
    if (run.plan().design().hasBase()) {
      request.put("base", base(run, progress).toString());
    }
    try (var worker = Worker.start("org.ajimi.generation.work.TrainingJob", hardware)) {
      worker.ask(request, progress, event -> {});
    }
  }

  private static Path base(TrainingRun run, Progress progress) {
    Path base = ModelHub.folder(run.plan().design().base(), progress);
    String revision = ModelHub.revision(base);
    String before = run.status().baseRevision();
    if (!before.isEmpty() && !before.equals(revision) && run.curve().isPresent()) {
      throw Problem.of(
          "The base %s has changed since this run began. Start a new run.",
          "この学習の開始後にベースモデル %s が変わりました。新しく学習してください。", run.plan().design().base());
    }
    run.set(run.status().from(revision));
    return base;
  }

  private void write(TrainingRun run, Progress progress) {
    List<Prompt> prompts = SplitPart.TEST.read(run.folder());
    try (var generator = new TextGenerator(runs.project(), run.status().hardware())) {
      for (boolean guarded : List.of(true, false)) {
        Sheet table =
            generator.table(run, prompts, run.task().decoding().guarded(guarded), progress);
        TableWriter.writeStored(run.outputs(guarded), table.columns(), table.rows());
      }
    }
  }
}
