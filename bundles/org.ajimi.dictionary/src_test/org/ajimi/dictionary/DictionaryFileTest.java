package org.ajimi.dictionary;

import static org.ajimi.dictionary.RandomNames.snapshot;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.fixtures.Damage;
import org.ajimi.project.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DictionaryFileTest {
  @TempDir Path folder;

  @BeforeEach
  void startWithoutTheStarter() {
    Folders.create(open().path().getParent());
    AtomicFile.writeText(open().path(), DictionaryText.of(DictionarySnapshot.EMPTY));
  }

  private DictionaryFile open() {
    return new DictionaryFile(Project.openOrCreate(folder), DictionaryKind.INGREDIENTS);
  }

  private static DictionaryEdit accept(String name) {
    return DictionaryEdit.accept(List.of(name));
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3, 4})
  void undoAndRedoRetraceEveryEdit(long seed) {
    var randomNames = new RandomNames(seed);
    List<DictionarySnapshot> states = new ArrayList<>(List.of(DictionarySnapshot.EMPTY));
    while (states.size() < 20) {
      try {
        var revision = open().apply(randomNames.edit());
        if (!revision.change().isEmpty()) {
          states.add(revision.after());
        }
      } catch (Problem refused) {
        assertEquals(states.get(states.size() - 1), open().read());
      }
    }
    for (int state = states.size() - 2; state >= 0; state--) {
      open().undo();
      assertEquals(states.get(state), open().read());
    }
    assertThrows(Problem.class, open()::undo);
    for (DictionarySnapshot state : states.subList(1, states.size())) {
      assertEquals(state, open().redo().after());
      assertEquals(List.of(), DictionaryFaults.of(state));
    }
    assertEquals(Optional.empty(), open().redoLabel());
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void theOpenDocumentIsEditedAsAFreshOneWouldBe(long seed) {
    var random = new RandomNames(seed);
    DictionaryFile window = open();
    window.apply(accept("卵"));
    DictionaryTable.write(random.faulty(seed % 2 == 0 ? 12 : 0), window.path());
    for (int step = 1; step <= 80; step++) {
      DictionarySnapshot before = open().read();
      DictionaryEdit edit = random.edit();
      DictionarySnapshot expected;
      try {
        expected = edit.appliedTo(before);
      } catch (Problem refused) {
        assertThrows(Problem.class, () -> window.apply(edit));
        continue;
      }
      assertEquals(expected, (step % 9 == 0 ? open() : window).apply(edit).after());
      if (step % 4 == 0 && !expected.equals(before)) {
        assertEquals(before, window.undo().after());
      }
    }
  }

  @Test
  void oneDocumentServesEditsAndUndoAndForgetsARefusedEdit() {
    DictionaryFile file = open();
    List<DictionaryDocument> seen = new ArrayList<>();
    var look = new DictionaryEdit("", seen::add);
    file.apply(look);
    file.apply(DictionaryEdit.separate("酒", "鮭"));
    DictionarySnapshot withEgg = file.apply(accept("卵")).after();
    file.undo();
    file.apply(look);
    assertSame(seen.get(0), seen.get(1));
    assertEquals(List.of("卵"), withEgg.names());
    assertThrows(Problem.class, () -> file.apply(DictionaryEdit.makeVariants(List.of("酒"), "鮭")));
    assertEquals(List.of("塩"), file.apply(accept("塩")).after().names());
  }

  @Test
  void theTextIsSortedAndKeepsWhatAnEditorAdded() throws IOException {
    DictionaryFile file = open();
    file.apply(DictionaryEdit.makeVariants(List.of("玉葱"), "玉ねぎ"));
    Files.writeString(file.path(), "name\tにら\r\n# ours\r\n", StandardOpenOption.APPEND);
    file.apply(DictionaryEdit.reject(List.of("少々")));
    assertEquals(
        "ajimi-dictionary 1\n# ours\nname\tにら\nname\t玉ねぎ\nname\t玉葱\t玉ねぎ\nrejected\t少々\n",
        Files.readString(file.path()));
    file.undo();
    assertEquals(List.of("にら"), file.undo().after().names());
  }

  @Test
  void aSaveDuringAnEditIsNotOverwritten() {
    DictionaryFile file = open();
    file.apply(accept("卵"));
    DictionarySnapshot theirs = snapshot("name 塩");
    Consumer<DictionaryDocument> raced = document -> DictionaryTable.write(theirs, file.path());
    assertThrows(
        Problem.class, () -> file.apply(new DictionaryEdit("", raced.andThen(d -> d.accept("酢")))));
    assertEquals(theirs, file.read());
  }

  @Test
  void anUndoThatNoLongerFitsIsPassedOver() {
    DictionaryFile file = open();
    file.apply(accept("塩"));
    file.apply(accept("卵"));
    DictionaryTable.write(snapshot("name 塩", "name 卵 玉子"), file.path());
    assertThrows(Problem.class, file::undo);
    assertEquals(snapshot("name 卵 玉子"), file.undo().after());
  }

  @ParameterizedTest
  @EnumSource
  void theHistoryEndsAtADamagedChange(Damage damage) throws IOException {
    DictionaryFile file = open();
    for (int seed = 0; seed < 10; seed++) {
      file.apply(accept("塩" + seed));
      DictionarySnapshot kept = file.apply(DictionaryEdit.remove(List.of("塩" + seed))).after();
      file.apply(accept("卵" + seed));
      Path step = Folders.list(folder.resolve("cache/ingredients-history")).get(1);
      Files.write(step, damage.to(Files.readAllBytes(step), new Random(seed)));
      assertEquals(kept, file.undo().after());
      assertEquals(Optional.empty(), file.undoLabel());
      assertThrows(Problem.class, file::undo);
      assertEquals(kept, file.read());
    }
  }

  @Test
  void aHistoryWithoutChecksumsIsUndoneWhileItIsWellFormed() throws IOException {
    DictionaryFile file = open();
    file.apply(DictionaryEdit.accept(List.of("塩", "卵")));
    Path history = folder.resolve("cache/ingredients-history");
    Folders.list(history).forEach(Folders::delete);
    Files.writeString(history.resolve("UNDO-000000001"), "Accept 塩\n+name\t塩\n-name\t\0\0\0\n");
    Files.writeString(history.resolve("UNDO-000000002"), "Accept 卵\n+name\t卵\n");
    file.apply(accept("酢"));
    file.undo();
    assertEquals(Optional.of("Accept 卵"), file.undoLabel());
    assertEquals(snapshot("name 塩"), file.undo().after());
    assertEquals(Optional.empty(), file.undoLabel());
    assertEquals(snapshot("name 塩", "name 卵"), file.redo().after());
  }

  @Test
  void simultaneousEditsAllArrive() {
    open();
    IntStream.range(0, 16).parallel().forEach(n -> open().apply(accept("name" + n)));
    assertEquals(16, open().read().names().size());
  }

  @Test
  void aNewerFormatAndABadLineAreNamed() {
    Path file = Path.of("d");
    assertTrue(
        assertThrows(Problem.class, () -> DictionaryText.parse("ajimi-dictionary 3", file))
            .getMessage()
            .contains("newer"));
    assertTrue(
        assertThrows(Problem.class, () -> snapshot("name 卵", "<<<<<<< HEAD"))
            .getMessage()
            .contains("row 3: git"));
  }
}
