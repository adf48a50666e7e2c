package org.ajimi.duplicates;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Problem;

/**
 * Arrays of numbers in the project's cache, true of one version of the corpus. The file holds their
 * count, each array behind its length, and a checksum; the first array spells the version.
 */
public record CacheFile(Path path) {
  private static final int BUFFER_INTS = 1 << 16;

  /** A file's arrays, and the name of the corpus version that they describe. */
  record Content(String version, List<int[]> arrays) {}

  public void write(String version, List<int[]> arrays) {
    AtomicFile.write(
        path,
        file -> {
          var out = new Output(file);
          out.put(new int[] {arrays.size() + 1});
          out.putWithLength(version.chars().toArray());
          for (int[] array : arrays) {
            out.putWithLength(array);
          }
          out.finish();
        });
  }

  void delete() {
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw Problem.with(path, e);
    }
  }

  /** Empty if the file is missing, damaged or of another version. */
  public Optional<List<int[]>> read(String version) {
    return read().filter(content -> content.version.equals(version)).map(Content::arrays);
  }

  Optional<Content> read() {
    try (var file = FileChannel.open(path)) {
      var in = new Input(file);
      List<int[]> arrays = new ArrayList<>();
      for (int left = in.next(); left > 0; left--) {
        arrays.add(in.array());
      }
      return in.isIntact() && !arrays.isEmpty()
          ? Optional.of(
              new Content(
                  text(arrays.get(0), 0, arrays.get(0).length), arrays.subList(1, arrays.size())))
          : Optional.empty();
    } catch (IOException missingOrCutShort) {
      return Optional.empty();
    }
  }

  static long joined(int high, int low) {
    return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
  }

  static String text(int[] chars, int from, int to) {
    return new String(chars, from, to - from);
  }

  private static final class Output {
    private final OutputStream file;
    private final ByteBuffer bytes =
        ByteBuffer.allocate(4 * BUFFER_INTS).order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer ints = bytes.asIntBuffer();
    private final CRC32C checksum = new CRC32C();

    Output(OutputStream file) {
      this.file = file;
    }

    void putWithLength(int[] array) throws IOException {
      put(new int[] {array.length});
      put(array);
    }

    void put(int[] array) throws IOException {
      for (int done = 0; done < array.length; ) {
        if (!ints.hasRemaining()) {
          flush();
        }
        int part = Math.min(array.length - done, ints.remaining());
        ints.put(array, done, part);
        done += part;
      }
    }

    void finish() throws IOException {
      flush();
      ints.put((int) checksum.getValue());
      flush();
    }

    private void flush() throws IOException {
      checksum.update(bytes.array(), 0, 4 * ints.position());
      file.write(bytes.array(), 0, 4 * ints.position());
      ints.clear();
    }
  }

  private static final class Input {
    private final FileChannel file;
    private final ByteBuffer bytes =
        ByteBuffer.allocateDirect(4 * BUFFER_INTS).order(ByteOrder.LITTLE_ENDIAN);
    private final int[] buffer = new int[BUFFER_INTS];
    private final CRC32C checksum = new CRC32C();
    private final long size;
    private long unread;
    private int at;
    private int end;

    Input(FileChannel file) throws IOException {
      this.file = file;
      size = file.size() / 4 - 1;
      unread = size;
    }

    int next() throws IOException {
      if (at == end) {
        fill();
      }
      return buffer[at++];
    }

    int[] array() throws IOException {
      int length = next();
      if (length < 0 || length > size) {
        throw new EOFException();
      }
      int[] array = new int[length];
      for (int done = 0; done < length; ) {
        if (at == end) {
          fill();
        }
        int part = Math.min(length - done, end - at);
        System.arraycopy(buffer, at, array, done, part);
        at += part;
        done += part;
      }
      return array;
    }

    boolean isIntact() throws IOException {
      int computed = (int) checksum.getValue();
      return at == end && unread == 0 && load(1).getInt() == computed;
    }

    private void fill() throws IOException {
      if (unread <= 0) {
        throw new EOFException();
      }
      at = 0;
      end = (int) Math.min(BUFFER_INTS, unread);
      unread -= end;
      load(end).asIntBuffer().get(buffer, 0, end);
      checksum.update(bytes);
    }

    private ByteBuffer load(int ints) throws IOException {
      bytes.clear().limit(4 * ints);
      while (bytes.hasRemaining()) {
        if (file.read(bytes) < 0) {
          throw new EOFException();
        }
      }
      return bytes.flip();
    }
  }
}
