package org.ajimi.photos;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.function.ObjIntConsumer;
import org.ajimi.core.Io;
import org.ajimi.core.Problem;

/** A file of records of one length that only grows. One that was half written does not count. */
final class FixedRecordFile implements AutoCloseable {
  private interface Access {
    int move(ByteBuffer bytes, long position) throws IOException;
  }

  private final Path path;
  private final int length;
  private final FileChannel file;

  FixedRecordFile(Path path, int length) {
    this.path = path;
    this.length = length;
    file = Io.call(path, () -> FileChannel.open(path, CREATE, READ, WRITE));
  }

  int count() {
    return (int) (path.toFile().length() / length);
  }

  /** Any thread may read. What lies past the end reads as zeros. */
  ByteBuffer read(int first, int count) {
    var bytes = ByteBuffer.allocate(count * length);
    transfer(first, bytes, file::read);
    return bytes.clear();
  }

  /** Visits each of the first records in turn. */
  void forEach(int count, ObjIntConsumer<ByteBuffer> visitor) {
    int page = 4096;
    for (int first = 0; first < count; first += page) {
      ByteBuffer bytes = read(first, page);
      for (int i = 0; i < Math.min(page, count - first); i++) {
        visitor.accept(bytes.slice(i * length, length), first + i);
      }
    }
  }

  void write(int number, byte[] record) {
    transfer(number, ByteBuffer.wrap(record), file::write);
  }

  private void transfer(int number, ByteBuffer bytes, Access access) {
    try {
      int moved = 0;
      while (bytes.hasRemaining() && moved >= 0) {
        moved = access.move(bytes, (long) number * length + bytes.position());
      }
    } catch (IOException e) {
      throw Problem.with(path, e);
    }
  }

  @Override
  public void close() {
    try (file) {
      file.force(false);
    } catch (IOException e) {
      throw Problem.with(path, e);
    }
  }
}
