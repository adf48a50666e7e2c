package org.ajimi.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class LockFileTest {
  /** Locks each byte that it is sent, with a plain channel as earlier releases do. */
  private static final String OTHER_PROCESS =
      """
      import java.nio.channels.*;
      import java.nio.file.*;
      class Other {
        public static void main(String[] arguments) throws Exception {
          var channel = FileChannel.open(
              Path.of(arguments[0]), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
          for (int position; (position = System.in.read()) >= 0; ) {
            System.out.write(channel.tryLock(position, 1, false) == null ? 0 : 1);
            System.out.flush();
          }
        }
      }
      """;

  @TempDir Path folder;
  private final List<Process> started = new ArrayList<>();

  @AfterEach
  void endProcesses() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
  }

  @Test
  void aLockOutlastsEveryOtherUseOfItsFileInThisProcess() throws IOException {
    Path file = folder.resolve("lock");
    Process other = start(file);
    try (var holder = LockFile.open(file)) {
      assertTrue(holder.tryLock());
      for (Path path : List.of(file, Files.createLink(folder.resolve("link"), file))) {
        try (var second = LockFile.open(path)) {
          assertFalse(second.tryLock());
        }
        assertTrue(LockFile.isLocked(path));
      }
      assertFalse(locks(other, 0));
      assertFalse(locks(other, 200));
    }
    assertFalse(LockFile.isLocked(file));
    assertTrue(locks(other, 0));
  }

  @Test
  void closingReleasesItsOwnBytesAndNoOthers() throws IOException {
    Path file = folder.resolve("lock");
    Process other = start(file);
    try (var staying = LockFile.open(file)) {
      try (var leaving = LockFile.open(file)) {
        assertTrue(leaving.tryLockByte(0));
        assertTrue(staying.tryLockByte(1));
        assertTrue(staying.isByteLocked(0));
        assertTrue(staying.isByteLocked(1));
        assertFalse(locks(other, 0));
      }
      assertFalse(staying.isByteLocked(0));
      assertTrue(locks(other, 0));
      assertTrue(staying.isByteLocked(0));
      assertFalse(locks(other, 1));
      staying.unlockByte(1);
      assertTrue(locks(other, 1));
    }
  }

  @Test
  void aWaiterGetsTheLockOfAKilledProcess() throws Exception {
    Path file = folder.resolve("lock");
    assertFalse(LockFile.isLocked(file));
    assertFalse(Files.exists(file));
    Process other = start(file);
    assertTrue(locks(other, 0));
    assertTrue(LockFile.isLocked(file));
    try (var waiter = LockFile.open(file)) {
      var waiting =
          new FutureTask<>(
              () -> {
                waiter.lock(Progress.NONE);
                return true;
              });
      new Thread(waiting).start();
      assertThrows(TimeoutException.class, () -> waiting.get(200, TimeUnit.MILLISECONDS));
      other.destroyForcibly();
      assertTrue(waiting.get());
      assertTrue(LockFile.isLocked(file));
    }
  }

  @Test
  void threadsExcludeOneAnother() throws Exception {
    int[] count = {0};
    Callable<Boolean> increment =
        () -> {
          try (var lock = LockFile.open(folder.resolve("lock"))) {
            lock.lock(Progress.NONE);
            int before = count[0];
            Thread.sleep(1);
            count[0] = before + 1;
            return true;
          }
        };
    var pool = Executors.newFixedThreadPool(4);
    for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(200, increment))) {
      done.get();
    }
    pool.shutdown();
    assertEquals(200, count[0]);
  }

  private Process start(Path file) throws IOException {
    Path source = Files.writeString(folder.resolve("Other.java"), OTHER_PROCESS);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process = new ProcessBuilder(java, source.toString(), file.toString()).start();
    started.add(process);
    return process;
  }

  private static boolean locks(Process other, int position) throws IOException {
    other.getOutputStream().write(position);
    other.getOutputStream().flush();
    int answer = other.getInputStream().read();
    assertTrue(answer >= 0, "The other process has ended");
    return answer == 1;
  }
}
