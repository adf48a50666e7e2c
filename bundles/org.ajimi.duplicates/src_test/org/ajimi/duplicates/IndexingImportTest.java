package org.ajimi.duplicates;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.core.Folders;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexingImportTest {
  private static final ScanRequest REQUEST = new ScanRequest(0.5, Optional.empty());

  @TempDir Path folder;

  @ParameterizedTest(name = "{0} bytes")
  @ValueSource(longs = {10_000, Long.MAX_VALUE})
  void itsIndexEqualsOneFromTheDatabase(long bytes) throws IOException {
    try (var project = Project.openOrCreate(folder.resolve("project"))) {
      var corpus = new Corpus(project);
      ImportPlan plan =
          plan(file("a", IntStream.of(1, 2, 1, 3)), file("b", IntStream.range(0, 700)));
      ImportResult result = IndexingImport.run(corpus, plan, Progress.NONE, note -> {}, bytes);
      assertEquals(new ImportResult(700, 0, 4, 0, List.of()), result);
      assertTrue(Files.exists(project.cache("grams-v2.bin")));
      assertCacheIsTrue(corpus);
    }
  }

  @Test
  void whatAnotherImportWritesMeanwhileIsSeen() throws IOException {
    try (var project = Project.openOrCreate(folder.resolve("project"))) {
      var corpus = new Corpus(project);
      Path other = file("other", IntStream.of(650, 900));
      Files.writeString(other, Files.readString(other) + "{\"id\":\"r1\",\"title\":\"別\"}\n");
      var interleaved =
          new Progress() {
            @Override
            public void begin(String stage, long total) {
              if (stage.contains("b.jsonl")) {
                var update = new ImportRequest(List.of(other), Map.of(), true, "");
                ImportRecipes.run(corpus, update, Progress.NONE);
              }
            }

            @Override
            public void advance(long amount) {}
          };
      ImportPlan plan =
          plan(file("a", IntStream.range(0, 600)), file("b", IntStream.range(600, 700)));
      ImportResult result = IndexingImport.run(corpus, plan, interleaved, note -> {});
      assertEquals(new ImportResult(699, 0, 1, 0, List.of()), result);
      assertCacheIsTrue(corpus);
    }
  }

  private static void assertCacheIsTrue(Corpus corpus) {
    var cached = ScanCorpus.run(corpus, REQUEST, Progress.NONE);
    Folders.delete(corpus.project().cache("grams-v2.bin").getParent());
    var afresh = ScanCorpus.run(corpus, REQUEST, Progress.NONE);
    assertEquals(afresh.postings(), cached.postings());
    assertEquals(afresh.scan().candidates(), cached.scan().candidates());
    assertTrue(cached.scan().candidates().size() > 100);
  }

  private Path file(String name, IntStream numbers) throws IOException {
    String row = "{\"id\":\"r%d\",\"title\":\"料理\",\"steps\":[\"卵を %d 個溶いて、%d 分焼く\"]}";
    return Files.write(
        folder.resolve(name + ".jsonl"),
        numbers.mapToObj(n -> row.formatted(n, n % 13, n % 17)).toList());
  }

  private static ImportPlan plan(Path... files) {
    var request = new ImportRequest(List.of(files), Map.of(), false, "");
    return ImportPlan.of(request, Services.NONE, Progress.NONE);
  }
}
