package org.ajimi.duplicates;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.TableWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScanFilesTest {
  private static final List<String> TIMES =
      List.of(
          "",
          "2020-01-01",
          "2020-01-01T10:00:00+09:00",
          "2020/1/1 10:00",
          "2019-12-31T23:00Z",
          "someday");
  private static final List<String> CLAUSES =
      List.of("卵を溶く。", "米を研いで炊く。", "Ｍｉｘ well. ", "鍋で煮て", "塩をふる");

  @TempDir Path folder;

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void scanningFilesEqualsImportingAndScanning(long seed) throws IOException {
    var random = new Random(seed);
    // In some seeds no id repeats, which takes another path.
    int ids = seed % 3 == 0 ? Integer.MAX_VALUE : 400;
    List<ObjectNode> rows = Stream.generate(() -> row(random, ids)).limit(1300).toList();
    Path lines = folder.resolve("a.jsonl");
    Path table = folder.resolve("b.csv");
    TableWriter.writeStored(lines, List.of(), rows.subList(0, 700)::forEach);
    Files.writeString(lines, "{broken\n", StandardOpenOption.APPEND);
    TableWriter.write(
        table,
        List.of("id", "title", "posted", "steps"),
        rows.subList(seed % 3 == 0 ? 700 : 600, 1300)::forEach);
    var plan =
        ImportPlan.of(
            new ImportRequest(List.of(lines, table), Map.of(), false, seed % 2 == 0 ? "" : "x-"),
            Services.NONE,
            Progress.NONE);
    var request = new ScanRequest(seed / 10.0, Optional.empty());

    var direct = ScanFiles.run(plan, request, Progress.NONE);

    try (var project = Project.openOrCreate(folder.resolve("project"))) {
      var corpus = new Corpus(project);
      ImportResult imported = ImportRecipes.run(corpus, plan, Progress.NONE, note -> {});
      var scanned = ScanCorpus.run(corpus, request, Progress.NONE);
      assertEquals(imported, direct.read());
      assertEquals(scanned.postings(), direct.found().postings());
      assertEquals(scanned.scan().candidates(), direct.found().scan().candidates());
      assertTrue(imported.rejected() > 0 && scanned.scan().candidates().size() > 100);
      assertEquals(seed % 3 != 0, imported.unchanged() > 0);
      assertTrue(scanned.postings().stream().anyMatch(posting -> posting.id().endsWith("-2")));
    }
  }

  private static ObjectNode row(Random random, int ids) {
    ObjectNode row = Json.object().put("title", random.nextInt(30) == 0 ? " " : "料理");
    if (random.nextBoolean()) {
      row.put("id", "n" + random.nextInt(ids));
    }
    row.put("posted", TIMES.get(random.nextInt(TIMES.size())));
    var steps = row.putArray("steps");
    random.ints(random.nextInt(4), 0, CLAUSES.size()).forEach(at -> steps.add(CLAUSES.get(at)));
    return row;
  }

  @Test
  void anotherSourceThanTextIsRefused() throws IOException {
    Path file = Files.writeString(folder.resolve("a.csv"), "title\n卵焼き\n");
    var plan = ImportPlan.of(ImportRequest.of(file), Services.NONE, Progress.NONE);
    var request = new ScanRequest(0.5, Optional.empty(), List.of("words"));
    assertThrows(Problem.class, () -> ScanFiles.run(plan, request, Progress.NONE));
  }
}
