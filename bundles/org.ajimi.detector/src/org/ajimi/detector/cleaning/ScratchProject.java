package org.ajimi.detector.cleaning;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ajimi.core.Folders;
import org.ajimi.core.Io;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;
import org.ajimi.project.Project;

/**
 * A project in a private temporary folder, which is deleted on closing and when the process is told
 * to stop. What a process that was killed outright leaves, the next one deletes.
 */
public final class ScratchProject implements AutoCloseable {
  private static final String PREFIX = "ajimi-scratch-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");
  private static final String LOCK = "in-use.lock";
  private static final int TRIES = 20;

  private final Path folder;
  private final LockFile inUse;
  private final Project project;

  /** In the folder that TMPDIR names, or else in Java's temporary folder. */
  public static ScratchProject create() {
    return new ScratchProject(
        Path.of(
            Optional.ofNullable(System.getenv("TMPDIR"))
                .filter(name -> !name.isBlank())
                .orElse(System.getProperty("java.io.tmpdir"))));
  }

  ScratchProject(Path parent) {
    String prefix = PREFIX + ProcessHandle.current().pid() + "-";
    Path made = Io.call(parent, () -> Files.createTempDirectory(parent, prefix));
    folder = made;
    LockFile lock = Io.call(made, () -> LockFile.open(made.resolve(LOCK)));
    Io.call(made, lock::tryLock);
    inUse = lock;
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(made)));
    Folders.list(parent).stream()
        .filter(ScratchProject::isAbandoned)
        .forEach(ScratchProject::delete);
    project = Project.openOrCreate(made);
  }

  public Project project() {
    return project;
  }

  /** The lock tells of a process in another container, whose id means nothing here. */
  private static boolean isAbandoned(Path entry) {
    var name = NAME.matcher(String.valueOf(entry.getFileName()));
    try {
      return name.matches()
          && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
          && !LockFile.isLocked(entry.resolve(LOCK));
    } catch (IOException anotherUsers) {
      return false;
    }
  }

  /** It is tried again, since at exit the work may still be adding files. */
  private static void delete(Path folder) {
    for (int left = TRIES; left > 0 && Files.exists(folder); left--) {
      try {
        Folders.delete(folder);
      } catch (Problem busyOrAnotherUsers) {
        Thread.yield();
      }
    }
  }

  @Override
  public void close() {
    try {
      project.close();
      Io.run(folder, inUse::close);
    } finally {
      delete(folder);
    }
  }
}
