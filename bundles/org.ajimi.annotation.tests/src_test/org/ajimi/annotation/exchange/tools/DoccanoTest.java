package org.ajimi.annotation.exchange.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.agreement.QuestionLabels;
import org.ajimi.annotation.Backend;
import org.ajimi.annotation.Campaign;
import org.ajimi.annotation.OnEachBackend;
import org.ajimi.annotation.TestProject;
import org.ajimi.annotation.exchange.packages.PackageExchange;
import org.ajimi.annotation.results.Adjudication;
import org.ajimi.annotation.results.CampaignSnapshot;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoccanoTest {
  private static final Instant MONDAY = Instant.parse("2025-04-07T00:00:00Z");

  /** Rows as doccano exports them: the task's fields, an id and a list of labels. */
  private static String exported(List<String> tasks, IntFunction<String> labels) {
    return IntStream.range(0, tasks.size())
        .mapToObj(
            i ->
                "{\"id\":%d,\"label\":[%s],\"Comments\":[],%s\n"
                    .formatted(i, labels.apply(i), tasks.get(i).substring(1)))
        .collect(Collectors.joining());
  }

  @OnEachBackend
  void everyQuestionGoesOutAsARowAndComesBackAsAnAnswer(Backend backend, @TempDir Path folder)
      throws IOException {
    try (var lead = new TestProject(backend, folder)) {
      Campaign campaign = lead.titles(2, "a", "b");
      var written =
          new WriteTasks(campaign, LabellingTool.DOCCANO, Progress.NONE)
              .to(folder.resolve("t.jsonl"), Optional.of("a"));
      List<String> tasks = Files.readAllLines(written.tasks().get(0));
      assertEquals(12, tasks.size());
      assertTrue(tasks.get(0).contains("ほっこり煮物"));
      assertFalse(tasks.toString().contains("system-") || tasks.toString().contains("肉じゃが"));
      assertEquals(
          List.of("yes", "no"),
          Json.parse(Files.readString(written.setup())).findValuesAsText("text"));
      var exchange = new PackageExchange(folder);
      String yes = exported(tasks, i -> "\"yes\"");
      Path early =
          exchange.zip(
              "1.zip",
              Map.of("a.jsonl", yes, "user2.jsonl", yes, "admin.jsonl", exported(tasks, i -> "")),
              MONDAY);
      Path late =
          exchange.zip(
              "2.zip",
              Map.of("a.jsonl", exported(tasks, i -> i == 0 ? "\"no\"" : "\"yes\"")),
              MONDAY.plusSeconds(60));

      Function<Path, LabelImportResult> take =
          file -> ImportLabels.run(campaign, file, Map.of("user2", "b"), Progress.NONE);
      assertEquals(new LabelImportResult(24, 0, 0, 0, List.of()), take.apply(early));
      assertEquals(new LabelImportResult(1, 11, 0, 0, List.of()), take.apply(late));
      assertEquals(new LabelImportResult(0, 23, 1, 0, List.of()), take.apply(early));

      assertEquals(1, Adjudication.queue(CampaignSnapshot.of(campaign), false).size());
      Map<String, QuestionLabels> ratings =
          ToolExportLabels.read(early, Progress.NONE).orElseThrow();
      assertEquals(6, ratings.size());
      assertEquals(List.of("a", "user2"), ratings.get("dish").annotators());
    }
  }

  @Test
  void mergedLabelsAreRefusedAndBadRowsNamed(@TempDir Path folder) throws IOException {
    try (var lead = new TestProject(Backend.H2, folder)) {
      Campaign campaign = lead.pairs(2, "a");
      var exchange = new PackageExchange(folder);
      String row = "{\"id\": 1, \"item\": \"1\", \"text\": \"t\", \"label\": [\"exact\"]}\n";
      for (Path file :
          List.of(
              lead.file("all.jsonl", row),
              exchange.zip("all.zip", Map.of("all.jsonl", row), MONDAY))) {
        Problem problem =
            assertThrows(
                Problem.class, () -> ImportLabels.run(campaign, file, Map.of(), Progress.NONE));
        assertTrue(Problem.describe(problem).contains("merged everyone's labels"));
        assertThrows(Problem.class, () -> ToolExportLabels.read(file, Progress.NONE));
      }
      Path file =
          exchange.zip(
              "e.zip", Map.of("a.jsonl", row + "\n{broken\n", "__MACOSX/._a.jsonl", "\0"), MONDAY);
      LabelImportResult imported = ImportLabels.run(campaign, file, Map.of(), Progress.NONE);
      assertEquals(List.of(1, 1), List.of(imported.added(), imported.rejected().size()));
      assertTrue(imported.rejected().get(0).contains("e.zip, a.jsonl, row 3"));
      LabelImportResult lone =
          ImportLabels.run(
              campaign, lead.file("a.JSONL", "{broken\n" + row), Map.of(), Progress.NONE);
      assertEquals(List.of(1, 1), List.of(lone.unchanged(), lone.rejected().size()));
    }
  }
}
