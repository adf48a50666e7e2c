package org.ajimi.corpus;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportRequest;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.project.Project;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that has an empty project and can write files to import into it. */
public abstract class CorpusFixture {
  @TempDir protected Path folder;
  protected Corpus corpus;

  @BeforeEach
  void openProject() {
    corpus = new Corpus(Project.openOrCreate(folder.resolve("project")));
  }

  @AfterEach
  void closeProject() {
    corpus.project().close();
  }

  protected Path file(String name, String text) {
    AtomicFile.write(folder.resolve(name), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    return folder.resolve(name);
  }

  protected ImportResult take(Path... files) {
    return take(ImportRequest.of(files));
  }

  protected ImportResult take(ImportRequest request) {
    return ImportRecipes.run(corpus, request, Progress.NONE);
  }

  protected List<Recipe> recipes() {
    List<Recipe> all = new ArrayList<>();
    corpus.forEach(0, corpus.version().size(), Progress.NONE, stored -> all.add(stored.recipe()));
    return all;
  }

  /** Added, updated, unchanged and rejected. */
  protected static List<Integer> counts(ImportResult result) {
    return List.of(result.added(), result.updated(), result.unchanged(), result.rejected());
  }
}
