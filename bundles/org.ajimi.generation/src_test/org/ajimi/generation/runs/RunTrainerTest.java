package org.ajimi.generation.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.ajimi.core.Cancelled;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.neural.seq.Seq2SeqModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Trains in real workers. */
class RunTrainerTest {
  @TempDir Path folder;

  /** Acts once, after a few steps. */
  private static Progress soon(Runnable action) {
    var steps = new AtomicInteger();
    return new Progress() {
      @Override
      public void begin(String stage, long total) {}

      @Override
      public void advance(long amount) {
        if (amount > 0 && steps.incrementAndGet() == 3) {
          action.run();
        }
      }
    };
  }

  private static ProcessHandle worker() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("TrainingJob"))
        .findFirst()
        .orElseThrow();
  }

  private static void cancel() {
    throw new Cancelled();
  }

  /** Cancelling begins a checkpoint, and the first new file in its folder is the sign to kill. */
  private static void killInCheckpoint(Path checkpoint) {
    ProcessHandle worker = worker();
    List<Path> before = Folders.list(checkpoint);
    new Thread(
            () -> {
              while (worker.isAlive() && Folders.list(checkpoint).equals(before)) {
                Thread.onSpinWait();
              }
              worker.destroyForcibly();
            })
        .start();
    cancel();
  }

  @Test
  void aRunThatIsCancelledAndKilledEndsWithTheSameModelAndTitles() throws IOException {
    try (var fixture = new RunFixture(folder)) {
      var training = new RunTrainer(fixture.runs);
      TrainingRun straight = fixture.create("straight");
      TrainingRun broken = fixture.create("broken");
      Path checkpoint = broken.folder().resolve("checkpoint");

      assertThrows(Cancelled.class, () -> training.finish(broken, soon(RunTrainerTest::cancel)));
      assertEquals(RunState.STOPPED, broken.status().state());
      assertThrows(
          Problem.class, () -> training.finish(broken, soon(() -> worker().destroyForcibly())));
      assertEquals(RunState.FAILED, broken.status().state());
      assertThrows(
          RuntimeException.class,
          () -> training.finish(broken, soon(() -> killInCheckpoint(checkpoint))));
      assertFalse(broken.curve().orElseThrow().isOver(broken.plan().schedule()));

      fixture.runs.queue(broken, RunFixture.CPU);
      assertEquals(List.of(straight, broken), training.drain(Progress.NONE));
      assertEquals(RunState.FINISHED, broken.status().state(), broken.status().message());
      assertEquals(
          -1,
          Files.mismatch(
              straight.folder().resolve(Seq2SeqModel.WEIGHTS),
              broken.folder().resolve(Seq2SeqModel.WEIGHTS)));
      assertFalse(Files.exists(checkpoint));

      List<String> outputs = Files.readAllLines(broken.outputs(true));
      Collections.reverse(outputs);
      Files.write(broken.outputs(true), outputs);
      List<Map<String, Double>> guarded =
          RunComparison.of(fixture.runs, List.of(straight, broken), Progress.NONE).lines().stream()
              .filter(RunComparison.Line::guarded)
              .map(RunComparison.Line::scores)
              .toList();
      assertEquals(guarded.get(0), guarded.get(1));
      assertEquals(1, guarded.get(0).get("dish_right"));
    }
  }
}
