package org.ajimi.generation.runs;

import static org.ajimi.fixtures.AddedServices.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.AddedCheck;
import com.example.AddedMetric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.generation.tasks.TitlesTask;
import org.ajimi.purge.ProjectPurge;
import org.ajimi.purge.PurgeResult;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a finished run's scores beside faulty added bundles. */
class RunPurgeParticipantTest {
  @TempDir Path folder;
  private RunFixture fixture;
  private TrainingRun run;

  @BeforeEach
  void finishARun() throws IOException {
    fixture = new RunFixture(folder);
    run = fixture.create("run");
    String outputs =
        SplitPart.TEST.read(run.folder()).stream()
            .map(
                prompt ->
                    Json.text(Json.object().put("recipe", prompt.recipe()).put("text", "なすのサラダ")))
            .collect(Collectors.joining("\n"));
    for (boolean guarded : List.of(false, true)) {
      Files.createDirectories(run.outputs(guarded).getParent());
      Files.writeString(run.outputs(guarded), outputs);
    }
    run.set(run.status().then(RunState.FINISHED, ""));
  }

  @AfterEach
  void close() {
    fixture.close();
  }

  private List<Map<String, Double>> scores() {
    return RunComparison.of(fixture.runs, List.of(run), Progress.NONE).lines().stream()
        .map(RunComparison.Line::scores)
        .toList();
  }

  private PurgeResult purge(Services services) {
    return ProjectPurge.run(
        fixture.project,
        ProjectPurge.plan(fixture.project, services, Progress.NONE),
        services,
        Clock.systemUTC(),
        Progress.NONE);
  }

  @Test
  void ajimisOwnOutlastAPurgeWithAMetricThatFails() {
    List<Map<String, Double>> before = scores();
    PurgeResult result = purge(with(new AddedMetric("odd", "", pair -> Double.NaN)));
    assertTrue(result.finished(), result.outcome());
    assertFalse(Files.exists(run.outputs(true)));
    assertEquals(before, scores());
  }

  @Test
  void everyKindOfFaultIsNamedAndLeavesAjimisOwn() throws IOException {
    var participant = new RunPurgeParticipant();
    List<Path> locked = List.of(run.folder());
    assertEquals(List.of(), participant.prepare(fixture.project, locked, with(), Progress.NONE));
    String own = Files.readString(StoredScores.file(run));
    for (var fault : faults().entrySet()) {
      Files.delete(StoredScores.file(run));
      List<String> remarks =
          participant.prepare(fixture.project, locked, with(fault.getValue()), Progress.NONE);
      assertTrue(remarks.toString().contains(fault.getKey()), fault.getKey() + ": " + remarks);
      assertEquals(own, Files.readString(StoredScores.file(run)), fault.getKey());
    }
  }

  /** By the words that name each in the remark. */
  private static Map<String, Object> faults() {
    return Map.of(
        "NaN", new AddedMetric("odd", "", pair -> Double.NaN),
        "NumberFormatException",
            new AddedMetric("odd", "", pair -> Double.parseDouble(pair.output())),
        "com/example/Library",
            new AddedCheck(
                "odd",
                "",
                title -> {
                  throw new NoClassDefFoundError("com/example/Library");
                }),
        "\"dish\"", new AddedCheck("dish", "", title -> true),
        "\"chrf\"", new AddedMetric("chrf", "", pair -> 1),
        "\"rouge1_f\"", new AddedMetric("rouge1_f", "", pair -> 1),
        "\"dish_right\"", new AddedMetric("dish_right", "", pair -> 1),
        "\"words\"", new AddedMetric("words", "", pair -> 1),
        "\"system\"", new AddedMetric("system", "", pair -> 1));
  }

  @Test
  void twoTasksWithOneKeyStopThePurgeBeforeTheOutputsGo() {
    assertThrows(Problem.class, () -> purge(with(new TitlesTask())));
    assertTrue(Files.exists(run.outputs(true)));
  }
}
