package org.ajimi.duplicates;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.ImportedSources;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceLimitTest {
  private static final int EACH = 120;

  @TempDir Path folder;
  private Corpus corpus;
  private final List<String> steps = new ArrayList<>();

  @BeforeEach
  void openProject() {
    corpus = new Corpus(Project.openOrCreate(folder.resolve("project")));
  }

  @AfterEach
  void closeProject() {
    corpus.project().close();
  }

  private Path take(String name, String posted, List<String> texts) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String text : texts) {
      var row = Json.object().put("id", "r" + steps.size()).put("title", "t").put("posted", posted);
      row.putArray("steps").add(text);
      lines.add(Json.text(row));
      steps.add(text);
    }
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    ImportRecipes.run(corpus, ImportRequest.of(Files.write(file, lines)), Progress.NONE);
    return file;
  }

  private ScanResult scan(double threshold, List<String> sources, String from, String against) {
    var limit = Optional.of(new SourceLimit(from, against));
    var request = new ScanRequest(threshold, Optional.empty(), sources, limit);
    return ScanCorpus.run(corpus, request, Progress.NONE).scan();
  }

  private Set<String> grams(int recipe) {
    String text = steps.get(recipe);
    return IntStream.range(0, text.length() - 2)
        .mapToObj(at -> text.substring(at, at + 3))
        .collect(Collectors.toSet());
  }

  private double jaccard(int a, int b) {
    Set<String> either = new HashSet<>(grams(a));
    either.addAll(grams(b));
    return (double) (grams(a).size() + grams(b).size() - either.size()) / either.size();
  }

  /** Variations of a few long texts, so that each source has near copies of its own. */
  private static List<String> variations(Random random) {
    List<String> texts = new ArrayList<>();
    while (texts.size() < EACH) {
      char[] text = new char[60];
      var base = new Random(random.nextInt(30));
      for (int at = 0; at < text.length; at++) {
        int usual = base.nextInt(40);
        text[at] = (char) ('ア' + (random.nextInt(25) == 0 ? random.nextInt(40) : usual));
      }
      texts.add(new String(text));
    }
    return texts;
  }

  @ParameterizedTest(name = "seed {0}, threshold {1}")
  @CsvSource({"1, 0", "2, 0.3", "3, 0.5", "4, 0.8"})
  void aLimitedScanEqualsBruteForceOverTheOtherSource(long seed, double threshold)
      throws IOException {
    var random = new Random(seed);
    for (String name : List.of("a.jsonl", "b.jsonl", "c.jsonl")) {
      take(name, "", variations(random));
    }
    Map<Integer, Double> expected = new HashMap<>();
    for (int recipe = 0; recipe < EACH; recipe++) {
      for (int other = 2 * EACH; other < 3 * EACH; other++) {
        double similarity = jaccard(recipe, other);
        if (similarity > 0 && similarity >= threshold) {
          expected.merge(recipe, similarity, Math::max);
        }
      }
    }
    ScanResult text = scan(threshold, List.of("text"), "a.jsonl", "c.jsonl");
    assertFalse(expected.isEmpty());
    assertEquals(
        expected,
        text.candidates().stream()
            .collect(Collectors.toMap(CandidatePair::recipe, CandidatePair::similarity)));
    assertEquals(Optional.of(text), SavedScan.read(corpus));
    for (String source : List.of("text", "cooking", "readings")) {
      var pairs = scan(threshold, List.of(source), "a.jsonl", "c.jsonl").candidates();
      assertFalse(pairs.isEmpty(), source);
      assertTrue(
          pairs.stream().allMatch(p -> p.recipe() < EACH && p.original() >= 2 * EACH), source);
    }
  }

  @Test
  void aMatchThatWasPostedLaterIsTheCopy() throws IOException {
    take("old.jsonl", "2020-01-01", List.of("大根を切って煮る"));
    take("new.jsonl", "2021-01-01", List.of("大根を切って煮る"));
    assertEquals(
        List.of(new CandidatePair(1, 0, 1, true, List.of("text"))),
        scan(0.5, List.of("text"), "old.jsonl", "new.jsonl").candidates());
  }

  @Test
  void filesOfOneNameGoByTheirPathsAndARepeatedImportKeepsItsSource() throws IOException {
    Path first = take("one/r.jsonl", "", List.of("大根を煮る"));
    Path second = take("two/r.jsonl", "", List.of("大根を焼く"));
    Path third = take("s.jsonl", "", List.of("大根を蒸す"));
    take("one/r.jsonl", "", List.of("大根を干す"));
    ImportRecipes.run(
        corpus, ImportRequest.of(Files.copy(third, folder.resolve("again.jsonl"))), Progress.NONE);
    var sources = new ImportedSources(corpus);
    assertEquals(List.of(first.toString(), second.toString(), "s.jsonl"), sources.names());
    assertEquals("{0, 3}", sources.recipesOf(first.toString()).toString());
    List<String> text = List.of("text");
    assertEquals(
        Optional.of(new SourceLimit("s.jsonl", first.toString())),
        scan(0, text, third.toString(), first.toString()).request().limit());
    assertThrows(Problem.class, () -> scan(0, text, "r.jsonl", "s.jsonl"));
    assertThrows(Problem.class, () -> scan(0, text, third.toString(), "s.jsonl"));
  }
}
