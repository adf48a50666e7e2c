package org.ajimi.core;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * Exclusive locks of the operating system on a file. They exclude other processes and other
 * instances in this one, are not reentrant, and end on closing or when the process dies.
 *
 * <p>On POSIX systems, closing any channel on a file releases all of the process's locks on it. So
 * the instances for one file share a channel, which the last one closes. Nothing else may open it.
 */
public final class LockFile implements Closeable {
  private static final List<LockFile> OPEN = new ArrayList<>();
  private static final long POLL_NANOS = 2_000_000;

  private final Optional<Object> identity;
  private final FileChannel channel;
  private final Map<Long, FileLock> locksByPosition = new HashMap<>();

  private LockFile(Optional<Object> identity, FileChannel channel) {
    this.identity = identity;
    this.channel = channel;
  }

  /** Creates the file if it is missing, and locks nothing yet. */
  public static synchronized LockFile open(Path file) throws IOException {
    Optional<LockFile> other = openInstance(file);
    FileChannel channel =
        other.isPresent() ? other.get().channel : FileChannel.open(file, CREATE, WRITE);
    var opened = new LockFile(other.isPresent() ? other.get().identity : identity(file), channel);
    OPEN.add(opened);
    return opened;
  }

  /** Whether anyone holds the first byte. It needs no write access, and creates no file. */
  public static synchronized boolean isLocked(Path file) throws IOException {
    Optional<LockFile> other = openInstance(file);
    if (other.isPresent()) {
      return other.get().isByteLocked(0);
    }
    try (var reader = FileChannel.open(file)) {
      return reader.tryLock(0, 1, true) == null;
    } catch (NoSuchFileException neverLocked) {
      return false;
    }
  }

  /** Locks the whole file, waiting for as long as it takes or until that is cancelled. */
  public void lock(Progress progress) throws IOException {
    // FileChannel.lock() would close the shared channel if this thread were interrupted.
    while (!tryLock()) {
      progress.advance(0);
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /** Locks the whole file, unless any of it is locked. */
  public boolean tryLock() throws IOException {
    return tryLock(0, Long.MAX_VALUE);
  }

  public boolean tryLockByte(long position) throws IOException {
    return tryLock(position, 1);
  }

  public void unlockByte(long position) throws IOException {
    FileLock lock = locksByPosition.remove(position);
    if (lock != null) {
      lock.release();
    }
  }

  /** Finds out by locking the byte for a moment. */
  public boolean isByteLocked(long position) throws IOException {
    try (FileLock probe = channel.tryLock(position, 1, false)) {
      return probe == null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return true;
    }
  }

  private boolean tryLock(long position, long size) throws IOException {
    try {
      Optional<FileLock> lock = Optional.ofNullable(channel.tryLock(position, size, false));
      lock.ifPresent(held -> locksByPosition.put(position, held));
      return lock.isPresent();
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (LockFile.class) {
      OPEN.remove(this);
      if (OPEN.stream().noneMatch(other -> other.channel == channel)) {
        channel.close();
      } else {
        for (long position : List.copyOf(locksByPosition.keySet())) {
          unlockByte(position);
        }
      }
    }
  }

  private static Optional<LockFile> openInstance(Path file) throws IOException {
    Optional<Object> identity = identity(file);
    return OPEN.stream()
        .filter(it -> identity.isPresent() && it.identity.equals(identity))
        .findAny();
  }

  /** The same by any path or link: the inode, or on Windows the real path. Empty if missing. */
  private static Optional<Object> identity(Path file) throws IOException {
    try {
      Object inode = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
      return Optional.of(inode != null ? inode : file.toRealPath());
    } catch (NoSuchFileException missing) {
      return Optional.empty();
    }
  }
}
