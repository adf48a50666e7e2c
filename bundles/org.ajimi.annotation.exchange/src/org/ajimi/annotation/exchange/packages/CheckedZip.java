package org.ajimi.annotation.exchange.packages;

import static org.ajimi.core.Language.say;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.ajimi.core.Io;
import org.ajimi.core.Problem;

/**
 * A zip from someone else, read within limits and against its CRCs, which {@link ZipFile} ignores.
 * An entry's name is only ever a key, never a path. Problems do not name the file.
 */
public final class CheckedZip implements AutoCloseable {
  /** The most that is held in memory at once: one line, or one entry that is read whole. */
  static final int PIECE_BYTES = 32 << 20;

  static final int MOST_ENTRIES = 400_000;
  static final long MOST_BYTES = 32L << 30;
  static final int MOST_EXPANSION = 100;

  /** Takes in one piece of an entry. */
  public interface Visitor<T, E extends Exception> {
    void visit(T piece) throws E;
  }

  private final ZipFile zip;
  private final Map<String, ZipEntry> entries = new LinkedHashMap<>();

  private CheckedZip(ZipFile zip) {
    this.zip = zip;
  }

  /** Goes by the sizes that the zip declares, so nothing is inflated to find it too large. */
  public static CheckedZip open(Path file) {
    if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
      throw Problem.of("there is no such file, or it cannot be read.", "ファイルがないか、読み込めません。");
    }
    CheckedZip checked;
    try {
      checked = new CheckedZip(new ZipFile(file.toFile()));
    } catch (IOException | IllegalArgumentException e) {
      throw damaged(say("it is not a whole zip file", "完全な zip ファイルではありません"));
    }
    try {
      checked.index(Math.min(MOST_BYTES, PIECE_BYTES + MOST_EXPANSION * file.toFile().length()));
      return checked;
    } catch (Problem | IllegalArgumentException e) {
      checked.close();
      throw e instanceof Problem ? e : damaged(String.valueOf(e.getMessage()));
    }
  }

  private void index(long allowance) {
    if (zip.size() > MOST_ENTRIES) {
      throw Problem.of("it has more than %,d entries.", "エントリが %,d 個を超えています。", MOST_ENTRIES);
    }
    long left = allowance;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (entry.getSize() < 0 || entry.getSize() > left) {
        throw Problem.of(
            "it would unpack to more than %,d MiB, the limit for a file of its size.",
            "展開すると、このサイズのファイルの上限（%,d MiB）を超えます。", allowance >> 20);
      }
      left -= entry.getSize();
      if (!entry.isDirectory() && entries.putIfAbsent(entry.getName(), entry) != null) {
        throw damaged(entry.getName());
      }
    }
  }

  static Problem damaged(String detail) {
    return Problem.of(
        "the file is damaged (%s). Ask for it to be sent again.",
        "ファイルが破損しています（%s）。もう一度送ってもらってください。", detail);
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(entries.keySet());
  }

  public Instant modified(String name) {
    return Instant.ofEpochMilli(entry(name).getTime());
  }

  byte[] bytes(String name) {
    checkPiece(name, entry(name).getSize());
    var bytes = new ByteArrayOutputStream();
    chunks(name, bytes::writeBytes);
    return bytes.toByteArray();
  }

  /** Every line, empty ones too. The entry is known to be whole only once this returns. */
  public <E extends Exception> void lines(String name, Visitor<String, E> visitor) throws E {
    var line = new ByteArrayOutputStream();
    this.<E>chunks(
        name,
        chunk -> {
          int start = 0;
          for (int end = 0; end < chunk.length; end++) {
            if (chunk[end] == '\n') {
              line.write(chunk, start, end - start);
              visitor.visit(line.toString(StandardCharsets.UTF_8));
              line.reset();
              start = end + 1;
            }
          }
          line.write(chunk, start, chunk.length - start);
          checkPiece(name, line.size());
        });
    if (line.size() > 0) {
      visitor.visit(line.toString(StandardCharsets.UTF_8));
    }
  }

  <E extends Exception> void chunks(String name, Visitor<byte[], E> visitor) throws E {
    ZipEntry entry = entry(name);
    var crc = new CRC32();
    try (InputStream in = zip.getInputStream(entry)) {
      for (long left = entry.getSize(); left > 0; left -= 1 << 16) {
        byte[] chunk = new byte[(int) Math.min(left, 1 << 16)];
        if (in.readNBytes(chunk, 0, chunk.length) < chunk.length) {
          throw damaged(name);
        }
        crc.update(chunk);
        visitor.visit(chunk);
      }
      if (in.read() >= 0 || crc.getValue() != entry.getCrc()) {
        throw damaged(name);
      }
    } catch (IOException e) {
      throw damaged(name);
    }
  }

  private ZipEntry entry(String name) {
    if (!entries.containsKey(name)) {
      throw damaged(say("%s is missing", "%s がありません", name));
    }
    return entries.get(name);
  }

  private static void checkPiece(String name, long size) {
    if (size > PIECE_BYTES) {
      throw Problem.of(
          "%s holds a record of more than %d MiB.",
          "%s に %d MiB を超えるレコードがあります。", name, PIECE_BYTES >> 20);
    }
  }

  @Override
  public void close() {
    Io.runUnchecked(zip::close);
  }
}
