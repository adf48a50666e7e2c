package org.ajimi.duplicates;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.project.Project;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedScanTest {
  /** They share nothing until a dictionary says that the two made-up names are one. */
  private static final String RECIPES =
      """
      id,title,ingredients,steps
      a,zorbik,zorbik,zorbik zorbik zorbik
      b,quemal,quemal,quemal quemal quemal
      """;

  @TempDir Path folder;
  private Corpus corpus;

  @BeforeEach
  void importRecipes() throws IOException {
    corpus = new Corpus(Project.openOrCreate(folder.resolve("project")));
    Path file = Files.writeString(folder.resolve("recipes.csv"), RECIPES);
    ImportRecipes.run(corpus, ImportRequest.of(file), Progress.NONE);
  }

  @AfterEach
  void closeProject() {
    corpus.project().close();
  }

  private ScanResult scan(String source) {
    var request = new ScanRequest(0.1, Optional.empty(), List.of(source));
    return SavedScan.readOrRun(corpus, request, Services.NONE, Progress.NONE);
  }

  private DictionaryFile mergeNames(DictionaryKind kind) {
    var dictionary = new DictionaryFile(corpus.project(), kind);
    dictionary.apply(DictionaryEdit.accept(List.of("zorbik")));
    dictionary.apply(DictionaryEdit.makeVariants(List.of("quemal"), "zorbik"));
    return dictionary;
  }

  @ParameterizedTest
  @CsvSource({
    "cooking, INGREDIENTS",
    "cooking, DISHES",
    "readings, INGREDIENTS",
    "words, INGREDIENTS"
  })
  void aScanFollowsTheDictionaries(String source, DictionaryKind kind) {
    ScanResult before = scan(source);
    assertEquals(List.of(), before.candidates());
    assertEquals(Optional.of(before), SavedScan.read(corpus));
    DictionaryFile dictionary = mergeNames(kind);
    assertEquals(Optional.empty(), SavedScan.read(corpus));
    assertEquals(1, scan(source).candidates().size());
    dictionary.undo();
    assertEquals(before, scan(source));
  }

  @Test
  void aScanOfTheTextOutlastsAnEdit() {
    ScanResult before = scan(ScanRequest.TEXT);
    mergeNames(DictionaryKind.INGREDIENTS);
    assertEquals(Optional.of(before), SavedScan.read(corpus));
  }
}
