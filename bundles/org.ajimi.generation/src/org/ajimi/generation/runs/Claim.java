package org.ajimi.generation.runs;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.ajimi.core.Problem;

/**
 * The sole right to train or change a run. It is a lock of the operating system, so it ends with a
 * killed process, whatever the clock has done meanwhile.
 */
final class Claim implements AutoCloseable {
  /** Closing a file ends all of a process's locks on it, so these are not opened again. */
  private static final Set<Path> OURS = new HashSet<>();

  private static final int TRIES = 50;
  private static final long NANOS_BETWEEN_TRIES = 5_000_000;

  private final Path file;
  private final FileChannel channel;

  private Claim(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Waits a moment, because another process may only be looking. */
  static Claim on(Path run) {
    for (int i = 0; i < TRIES; i++) {
      Optional<Claim> claim = attempt(run, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (claim.isPresent()) {
        return claim.get();
      }
      LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
    }
    throw Problem.of(
        "The run \"%s\" is being trained. Stop it first.",
        "「%s」は学習中です。先に停止してください。", run.getFileName());
  }

  static synchronized boolean isTaken(Path run) {
    if (!Files.exists(run.resolve("claim"))) {
      return false;
    }
    Optional<Claim> look = attempt(run, StandardOpenOption.READ);
    look.ifPresent(Claim::close);
    return look.isEmpty();
  }

  /** One who only reads shares the lock with other readers. */
  private static synchronized Optional<Claim> attempt(Path run, OpenOption... access) {
    try {
      Path file = run.toRealPath().resolve("claim");
      if (OURS.contains(file)) {
        return Optional.empty();
      }
      var channel = FileChannel.open(file, access);
      if (channel.tryLock(0, 1, access[0] == StandardOpenOption.READ) == null) {
        channel.close();
        return Optional.empty();
      }
      OURS.add(file);
      return Optional.of(new Claim(file, channel));
    } catch (IOException e) {
      throw Problem.with(run, e);
    }
  }

  @Override
  public void close() {
    synchronized (Claim.class) {
      OURS.remove(file);
      try {
        channel.close();
      } catch (IOException e) {
        throw Problem.with(file, e);
      }
    }
  }
}
