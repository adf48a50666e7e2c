package org.ajimi.purge;

import static org.ajimi.fixtures.AddedServices.with;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.example.KeepsEverything;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.project.Project;
import org.ajimi.tables.TextFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A feature of another bundle's, which keeps its files in {@code tasting}. */
class PurgeParticipantTest {
  private static final class Tasting implements PurgeParticipant {
    private static final FileKind QUOTES = FileKind.deleted("quotes", "Quotes", "引用");
    private static final FileKind MARKS =
        new FileKind(
            "marks",
            FileKind.Treatment.REWRITTEN,
            "Marks",
            "点数",
            file -> !read(file).contains("\t"),
            file -> AtomicFile.writeText(file, read(file).split("\t")[0]));

    @Override
    public Optional<FileKind> kindOf(String name, Path file) {
      return Optional.ofNullable(
          Map.of(
                  "tasting/quotes.txt",
                  QUOTES,
                  "tasting/marks.tsv",
                  MARKS,
                  "tasting/count.txt",
                  FileKind.KEPT,
                  "ajimi.properties",
                  QUOTES)
              .get(name));
    }

    @Override
    public List<String> prepare(
        Project project, List<Path> locked, Services services, Progress progress) {
      Path tasting = project.folder().resolve("tasting");
      AtomicFile.writeText(
          tasting.resolve("count.txt"), "" + read(tasting.resolve("quotes.txt")).length());
      return List.of("Counted.");
    }
  }

  private static final Services TASTING = with(new Tasting());

  @TempDir Path folder;
  private Project project;
  private Path tasting;

  @BeforeEach
  void write() throws IOException {
    project = Project.openOrCreate(folder.resolve("project"));
    tasting = Folders.create(project.folder().resolve("tasting"));
    Files.writeString(tasting.resolve("quotes.txt"), "肉じゃが");
    Files.writeString(tasting.resolve("marks.tsv"), "5\t肉じゃが");
    Files.writeString(tasting.resolve("mine.txt"), "mine");
  }

  @AfterEach
  void close() {
    project.close();
  }

  private static String read(Path file) {
    return String.join("\n", TextFiles.lines(file));
  }

  private PurgeResult purge(Services services) {
    return ProjectPurge.run(
        project,
        ProjectPurge.plan(project, services, Progress.NONE),
        services,
        PurgeFixture.CLOCK,
        Progress.NONE);
  }

  private List<String> contents() {
    return Folders.list(tasting).stream().sorted().map(PurgeParticipantTest::read).toList();
  }

  @Test
  void itGivesUpWhatItClaimsAndNothingElse() {
    PurgeResult result = purge(TASTING);
    assertEquals(List.of("Counted."), result.remarks());
    assertEquals(List.of("4", "5", "mine"), contents());
    assertEquals(List.of("quotes", "marks", "unknown"), result.json().findValuesAsText("kind"));
    assertTrue(
        result.plan().text().contains("- Quotes\n        tasting/ (files: 1)"),
        result.plan().text());
    assertTrue(Project.existsIn(project.folder()));
    assertTrue(ProjectPurge.plan(project, TASTING, Progress.NONE).isClean());
  }

  @Test
  void withoutItsBundleItsFilesAreLeftAndNamed() {
    PurgeResult result = purge(Services.NONE);
    assertEquals(List.of("5\t肉じゃが", "mine", "肉じゃが"), contents());
    assertFalse(result.leftNothing());
    assertTrue(result.outcome().contains("tasting/quotes.txt"), result.outcome());
  }

  @Test
  void aLinkInPlaceOfItsFileKeepsThePurgeFromFinishing() throws IOException {
    Path outside = Files.move(tasting.resolve("quotes.txt"), folder.resolve("outside.txt"));
    Files.createSymbolicLink(tasting.resolve("quotes.txt"), outside);
    assertFalse(purge(TASTING).finished());
    assertEquals("肉じゃが", read(outside));
  }

  @Test
  void oneThatCannotBeMadeKeepsThePurgeFromBeginning() {
    var unmade = new Problem("Mend or remove the bundle com.example.");
    Services broken = with(new Tasting(), unmade);
    PurgePlan plan = ProjectPurge.plan(project, TASTING, Progress.NONE);
    assertEquals(
        "Nothing was changed. " + unmade.getMessage(),
        assertThrows(Problem.class, () -> ProjectPurge.plan(project, broken, Progress.NONE))
            .getMessage());
    assertThrows(
        Problem.class,
        () -> ProjectPurge.run(project, plan, broken, PurgeFixture.CLOCK, Progress.NONE));
    assertEquals(List.of("5\t肉じゃが", "mine", "肉じゃが"), contents());
  }

  @Test
  void itCannotClaimWhatAjimisOwnDo() throws IOException {
    Path run = Folders.create(project.folder().resolve("models/run"));
    Files.writeString(run.resolve("run.json"), "{\"dish_dictionary_version\": \"1\"}");
    Path weights = Files.writeString(run.resolve("model.safetensors"), "肉じゃが");
    assertTrue(purge(with(new KeepsEverything(weights))).finished());
    assertFalse(Files.exists(weights));
  }

  /** A file of a common kind would be listed as deleted, but only the store's are. */
  @Test
  void theOnlyKindThatItCanBorrowIsKept() {
    assertEquals(
        List.of("KEPT"), Stream.of(FileKind.class.getFields()).map(Field::getName).toList());
  }
}
