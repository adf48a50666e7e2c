package org.ajimi.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("labels.csv"), "old");
    Problem problem =
        assertThrows(
            Problem.class,
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }));
    assertEquals(file + ": No space left on device", problem.getMessage());
    assertEquals("old", Files.readString(file));
    assertEquals(List.of(file), Folders.list(folder));
  }

  @Test
  void onlyTheDraftOfALiveProcessIsBeingWritten() {
    assertTrue(AtomicFile.isBeingWritten(AtomicFile.draftOf(Path.of("a"))));
    assertFalse(AtomicFile.isBeingWritten(Path.of(".ajimi-999999999-1.draft")));
  }
}
