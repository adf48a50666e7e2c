package org.ajimi.project;

import static org.ajimi.project.TestRows.assertProblem;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.core.ProjectFiles;
import org.ajimi.project.Backup.Occasion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
  private static final Instant START = Instant.parse("2030-01-01T00:00:00Z");

  @TempDir Path folder;
  @TempDir Path elsewhere;

  private Project openAt(Duration sinceStart) {
    Project.openOrCreate(folder).close();
    return new Project(folder, Schema.WORK, Clock.fixed(START.plus(sinceStart), ZoneOffset.UTC));
  }

  private List<Instant> times() {
    return new BackupFolder(folder, Clock.systemUTC()).list().stream().map(Backup::taken).toList();
  }

  @Test
  void oneIsTakenAfterAChangeOnceTheLastIsOld() {
    for (int minutes : new int[] {0, 14, 15}) {
      try (Project project = openAt(Duration.ofMinutes(minutes))) {
        TestRows.add(project, "at " + minutes);
      }
    }
    try (Project project = openAt(Duration.ofDays(1))) {
      assertEquals(3, TestRows.in(project).size());
    }
    assertEquals(List.of(START.plus(Backups.INTERVAL), START), times());
  }

  @Test
  void aChangeThatWasNotYetDueIsBackedUpByALaterReader() {
    for (int minutes : new int[] {0, 1}) {
      try (Project project = openAt(Duration.ofMinutes(minutes))) {
        TestRows.add(project, "at " + minutes);
      }
    }
    for (int days : new int[] {7, 8}) {
      try (Project project = openAt(Duration.ofDays(days))) {
        TestRows.in(project);
      }
    }
    assertEquals(List.of(START.plus(Duration.ofDays(7)), START), times());
  }

  @Test
  void oneTakenUnderAFastClockDoesNotPassForTheLatest() {
    for (int days : new int[] {365, 0}) {
      try (Project project = openAt(Duration.ofDays(days))) {
        TestRows.add(project, "at " + days);
      }
    }
    try (Project project = openAt(Duration.ofDays(1))) {
      assertEquals(START, project.backups().list().get(0).taken());
    }
  }

  /** The state just before the last step, with a draft that a dead process has left. */
  @Test
  void aKilledRestoreIsRepeatedAndSparesWhatElseIsThere() throws IOException {
    Path backup = backUpWithText();
    BackupRestorer.run(backup, elsewhere);
    Files.delete(elsewhere.resolve(ProjectFiles.SETTINGS));
    Files.writeString(elsewhere.resolve(".ajimi-restoring"), "dictionaries/old/a=b.tsv");
    Files.createDirectory(elsewhere.resolve("database/.ajimi-999999999-1.draft"));
    Path mine = Files.writeString(elsewhere.resolve("dictionaries/mine.txt"), "mine");

    assertProblem("not empty", () -> BackupRestorer.run(backup, elsewhere));
    Files.move(mine, folder.resolve("mine.txt"));
    Files.delete(mine.getParent());
    BackupRestorer.run(backup, elsewhere);

    assertEquals(List.of("one", "二"), TestRows.in(elsewhere));
  }

  @Test
  @Timeout(30)
  void aProjectThatStaysOpenIsBackedUp() throws InterruptedException {
    try (Project project = Project.openOrCreate(folder)) {
      TestRows.add(project, "one");
      while (project.backups().list().isEmpty()) {
        Thread.sleep(50);
      }
      TestRows.add(project, "two");
      BackupRestorer.run(project.backups().list().get(0).file(), elsewhere);
    }
    assertEquals(List.of("one"), TestRows.in(elsewhere));
  }

  @Test
  void detectorsAndPhotoSettingsComeBack() throws IOException {
    List<String> names = List.of("detectors/検出.json", "photos.json");
    try (Project project = Project.openOrCreate(folder)) {
      Files.createDirectory(folder.resolve("detectors"));
      for (String name : names) {
        Files.writeString(folder.resolve(name), name);
      }
      BackupRestorer.run(project.backups().take().file(), elsewhere);
    }
    for (String name : names) {
      assertEquals(name, Files.readString(elsewhere.resolve(name)));
    }
  }

  @Test
  void aFailedBackupIsReportedAndFailsNoSave() throws IOException {
    List<Problem> heard = new CopyOnWriteArrayList<>();
    try (Project project = Project.openOrCreate(folder)) {
      project.backups().onFailure(heard::add);
      TestRows.in(project);
      Files.createFile(folder.resolve("backups"));
      TestRows.add(project, "one");
    }
    assertTrue(heard.get(0).getMessage().startsWith("The automatic backup failed"));
    assertEquals(List.of("one"), TestRows.in(folder));
  }

  @Test
  void oldAutomaticOnesAreThinnedToOneADay() throws IOException {
    TestRows.create(folder);
    TestRows.in(folder);
    Path backups = Folders.create(folder.resolve("backups"));
    Path manual =
        Files.createFile(Backup.in(backups, START.minusSeconds(1), Occasion.MANUAL).file());
    for (int hours = 0; hours < 20 * 24; hours += 6) {
      Files.createFile(
          Backup.in(backups, START.plus(Duration.ofHours(hours)), Occasion.AUTOMATIC).file());
    }
    try (Project project = openAt(Duration.ofDays(20))) {
      TestRows.add(project, "one");
    }
    List<Long> hours = times().stream().map(t -> Duration.between(START, t).toHours()).toList();
    assertEquals(List.of(480L, 474L, 468L, 462L, 456L, 450L, 444L, 438L), hours.subList(0, 8));
    assertEquals(
        List.of(426L, 402L, 378L, 354L, 330L, 306L, 282L, 258L, 234L, 210L, 186L, 0L),
        hours.subList(8, hours.size()));
    assertTrue(Files.exists(manual));
  }

  private Path backUpWithText() throws IOException {
    TestRows.create(folder, "one", "二");
    Files.writeString(
        Folders.create(folder.resolve("dictionaries/old")).resolve("a=b.tsv"), "肉じゃが");
    Files.writeString(folder.resolve("notes.txt"), "not kept");
    try (Project project = Project.open(folder)) {
      project.backups().writeTo(folder.resolve("copy.zip"));
    }
    return folder.resolve("copy.zip");
  }

  @Test
  void restoringBringsBackRowsAndTextIntoAnEmptyFolderOnly() throws IOException {
    Path backup = backUpWithText();
    BackupRestorer.run(backup, elsewhere);
    assertProblem("not empty", () -> BackupRestorer.run(backup, elsewhere));
    assertEquals(List.of("one", "二"), TestRows.in(elsewhere));
    assertEquals("肉じゃが", Files.readString(elsewhere.resolve("dictionaries/old/a=b.tsv")));
    assertFalse(Files.exists(elsewhere.resolve("notes.txt")));
  }

  @Test
  void aDamagedBackupIsRefusedByNameOrLosesNothing() throws IOException {
    byte[] intact = Files.readAllBytes(backUpWithText());
    Path damaged = folder.resolve("damaged.zip");
    int refused = 0;
    for (int place : new Random(1).ints(25, 0, intact.length).toArray()) {
      byte[] flipped = intact.clone();
      flipped[place] ^= 4;
      Files.write(damaged, flipped);
      Path target = elsewhere.resolve("at " + place + " " + refused);
      try {
        BackupRestorer.run(damaged, target);
        assertEquals(List.of("one", "二"), TestRows.in(target));
        assertEquals("肉じゃが", Files.readString(target.resolve("dictionaries/old/a=b.tsv")));
      } catch (Problem e) {
        assertTrue(e.getMessage().startsWith(damaged + ": "), e.getMessage());
        assertFalse(Files.exists(target));
        refused++;
      }
    }
    assertTrue(refused > 0);
    Files.write(damaged, Arrays.copyOf(intact, intact.length - 30));
    assertProblem("damaged", () -> BackupRestorer.run(damaged, elsewhere.resolve("short")));
  }

  @Test
  void aBackupWritesNothingOutsideItsFolders() throws IOException {
    Path backup = backUpWithText();
    try (var zip = FileSystems.newFileSystem(backup)) {
      Files.writeString(
          zip.getPath(BackupFile.MANIFEST), "file.../escaped=0\n", StandardOpenOption.APPEND);
    }
    assertProblem("not a backup", () -> BackupRestorer.run(backup, elsewhere.resolve("target")));
    assertEquals(List.of(), Folders.list(elsewhere));
  }
}
