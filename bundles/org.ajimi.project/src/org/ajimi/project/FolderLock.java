package org.ajimi.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.ajimi.core.Io;
import org.ajimi.core.LockFile;
import org.ajimi.core.Problem;

/**
 * An exclusive lock for writing in a folder, such as a run's, or for purging a project. It is a
 * lock of the operating system, so it ends with a killed process, whatever the clock has done
 * meanwhile.
 */
public final class FolderLock implements AutoCloseable {
  private static final String FILE = "claim";
  private static final int TRIES = 50;
  private static final long NANOS_BETWEEN_TRIES = 5_000_000;

  private final Path folder;
  private final LockFile lock;

  private FolderLock(Path folder) throws IOException {
    this.folder = folder;
    lock = LockFile.open(folder.resolve(FILE));
  }

  /** Refuses a folder that is locked already. */
  public static FolderLock on(Path folder) {
    return tryOn(folder)
        .orElseThrow(
            () ->
                Problem.of(
                    "The folder \"%s\" is in use. Stop the training or other work in it first.",
                    "フォルダー「%s」は使用中です。先に学習などの処理を停止してください。", folder.getFileName()));
  }

  /** Retries for a moment, because {@link #isTaken} in another process locks the file briefly. */
  public static Optional<FolderLock> tryOn(Path folder) {
    try {
      for (int i = 0; i < TRIES; i++) {
        // Opened anew each time, since the holder may be deleting the folder.
        var folderLock = new FolderLock(folder);
        if (folderLock.lock.tryLockByte(0)) {
          return Optional.of(folderLock);
        }
        folderLock.close();
        LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
      }
      return Optional.empty();
    } catch (IOException e) {
      throw Problem.with(folder, e);
    }
  }

  public static boolean isTaken(Path folder) {
    return Io.call(
        folder,
        () -> Files.exists(folder.resolve(FILE)) && LockFile.isLocked(folder.resolve(FILE)));
  }

  @Override
  public void close() {
    Io.run(folder.resolve(FILE), lock::close);
  }
}
