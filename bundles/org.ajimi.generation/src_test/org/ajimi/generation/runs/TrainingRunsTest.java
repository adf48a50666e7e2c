package org.ajimi.generation.runs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.study.DrawnRecipes;
import org.ajimi.evaluation.study.RecipeDraw;
import org.ajimi.project.FolderLock;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingRunsTest {
  private static RunFixture fixture;
  private static TrainingRuns runs;

  @BeforeAll
  static void open(@TempDir Path folder) throws IOException {
    fixture = new RunFixture(folder);
    runs = fixture.runs;
  }

  @AfterEach
  void clear() {
    runs.all().forEach(runs::delete);
  }

  @AfterAll
  static void close() {
    fixture.close();
  }

  private static void refused(String cause, Executable action) {
    String message = assertThrows(Problem.class, action).getMessage();
    assertTrue(message.contains(cause), message);
  }

  private static DataSplit split(int minReports, long seed) {
    return runs.split(fixture.plan(minReports, seed), Progress.NONE);
  }

  @Test
  void theSplitKeepsNearCopiesTogetherAndFollowsItsSeed() {
    for (int seed = 0; seed < 5; seed++) {
      DataSplit split = split(0, seed);
      List<List<Prompt>> parts = List.of(split.training(), split.validation(), split.test());
      assertEquals(List.of(64, 8, 8), parts.stream().map(List::size).toList());
      assertEquals(
          60,
          parts.stream()
              .mapToLong(
                  part ->
                      part.stream().map(prompt -> prompt.recipe().split("-")[0]).distinct().count())
              .sum());
    }
    assertEquals(split(0, 1), split(TrainingSelection.USUAL, 1));
    assertNotEquals(split(0, 1).test(), split(0, 2).test());
    refused("--min-reports 0", () -> split(5, 1));
  }

  private static DrawnRecipes drawAll() {
    return new RecipeDraw(0, List.of(), 0, 1)
        .fromCorpus(new Corpus(fixture.project), Progress.NONE);
  }

  @Test
  void aStudyDrawsOnlyWhatARunHoldsOut() throws IOException {
    TrainingRun run = fixture.create("run");
    assertEquals(
        split(0, 1).test().stream().map(Prompt::recipe).sorted().toList(),
        drawAll().recipes().stream().map(Recipe::id).sorted().toList());

    Path file = SplitPart.VALIDATION.file(run.folder());
    Files.write(file, Files.readAllLines(file).subList(0, 7));
    refused("validation.jsonl", TrainingRunsTest::drawAll);
    Files.delete(file);
    refused("--include-trained", TrainingRunsTest::drawAll);
    run.set(run.status().then(RunState.PURGED, ""));
    assertEquals(List.of("run"), drawAll().purgedRuns());
  }

  @Test
  void theQueueIsTheOldestFirstAndNamesStayInTheProject() {
    TrainingRun first = fixture.create("味見 2");
    TrainingRun second = fixture.create("1");
    assertEquals(first, runs.next().orElseThrow());
    runs.dequeue(first);
    assertEquals(second, runs.next().orElseThrow());
    runs.queue(first, RunFixture.CPU);
    assertEquals(first, runs.next().orElseThrow());
    assertEquals(split(0, 1).test(), SplitPart.TEST.read(first.folder()));
    refused("exists", () -> fixture.create("1"));
    refused("cannot name", () -> fixture.create("../outside"));
    refused("no run", () -> runs.delete("absent"));
    refused("has not finished", () -> RunComparison.of(runs, List.of(first), Progress.NONE));
  }

  @Test
  void deletingARunLeavesWhatAjimiDidNotWrite() throws IOException {
    Path whole = fixture.create("whole").folder();
    assertEquals(List.of(), runs.delete("whole").left());
    assertTrue(Files.notExists(whole));
    Path run = fixture.create("run").folder();
    Path notes = Files.writeString(run.resolve("data/notes.txt"), "mine");
    assertEquals(List.of(notes.getParent()), runs.delete("run").left());
    try (var left = Files.walk(run)) {
      assertEquals(List.of(notes), left.filter(Files::isRegularFile).toList());
    }
    Files.writeString(run.resolve("run.json"), "{\"by\": \"another tool\"}");
    refused("no run", () -> runs.delete("run"));
    refused("another name", () -> fixture.create("run"));
    Folders.delete(run);
  }

  @Test
  void aRunIsRunningOnlyWhileItIsLocked() {
    TrainingRun run = fixture.create("run");
    try (var folderLock = FolderLock.on(run.folder())) {
      run.set(run.status().then(RunState.RUNNING, ""));
      assertEquals(RunState.RUNNING, run.status().state());
      refused("is in use", () -> runs.delete(run));
      refused("is in use", () -> new RunTrainer(runs).finish(run, Progress.NONE));
    }
    assertEquals(RunState.STOPPED, run.status().state());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      run.json    | {"format": 2}     | newer Ajimi
      run.json    | {"format": 1, "pl | run.json
      run.json    | null              | run.json
      status.json | ''                | status.json
      curve.json  | {"step": 1}       | curve.json
      """)
  void anUnreadableRunIsNamedAndHidesNoOther(String file, String text, String cause)
      throws IOException {
    Files.writeString(fixture.create("bad").folder().resolve(file), text);
    TrainingRun good = fixture.create("good");
    assertEquals(List.of(good), runs.all());
    assertEquals(good, runs.next().orElseThrow());
    assertTrue(runs.unreadable().get("bad").contains(cause), runs.unreadable().toString());
    runs.delete("bad");
    assertEquals(Map.of(), runs.unreadable());
  }

  @Test
  void anExperimentAskedAgainKeepsItsRunsAndRefusesOtherSettings() {
    var experiment = new Experiment("e", List.of(fixture.plan(0, 1)), RunFixture.CPU);
    List<TrainingRun> made = experiment.queue(runs, Clock.systemUTC(), Progress.NONE);
    runs.dequeue(made.get(0));
    assertEquals(made, experiment.queue(runs, Clock.systemUTC(), Progress.NONE));
    assertEquals(RunState.QUEUED, runs.get("e-bertshare-ingredients").status().state());
    refused(
        "other settings",
        () ->
            new Experiment("e", List.of(fixture.plan(0, 2)), RunFixture.CPU)
                .queue(runs, Clock.systemUTC(), Progress.NONE));
  }
}
