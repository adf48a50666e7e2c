package org.ajimi.core;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Replaces a file only once its new content is whole and on disk. */
public final class AtomicFile {
  /** Writes a file's content. It may close the stream. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private static final Pattern DRAFT = Pattern.compile("\\.ajimi-(\\d{1,18})-.*\\.draft");

  private AtomicFile() {}

  public static void write(Path file, Content content) {
    Path draft = draftOf(file);
    draft.toFile().deleteOnExit();
    try {
      try {
        try (var out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
          content.writeTo(out);
        }
        try (var channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
          channel.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
  }

  /** A name beside the file that no other writer uses. */
  public static Path draftOf(Path file) {
    return file.resolveSibling(
        ".ajimi-"
            + ProcessHandle.current().pid()
            + "-"
            + ThreadLocalRandom.current().nextLong()
            + ".draft");
  }

  /** Whether this is the draft of a process that still runs. */
  public static boolean isBeingWritten(Path path) {
    var draft = DRAFT.matcher(path.getFileName().toString());
    return draft.matches() && ProcessHandle.of(Long.parseLong(draft.group(1))).isPresent();
  }
}
