package org.ajimi.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.ajimi.core.Io;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A user's text file as UTF-8, for parsers that scan bytes. It is unpacked and recoded as a table
 * is, and loses its byte order mark. Bytes that fit no encoding are left for {@link #text} to find.
 * Failures are Problems that name the file.
 */
public final class Utf8Input extends InputStream {
  private static final int CHUNK = 1 << 15;
  private static final byte[] MARK = String.valueOf(TextFiles.BYTE_ORDER_MARK).getBytes(UTF_8);

  private final PeekableInput input;
  private final Optional<Reader> foreign;
  private final CharBuffer decoded = CharBuffer.allocate(CHUNK);
  private final boolean marked;
  private InputStream bytes;

  Utf8Input(PeekableInput input) throws IOException {
    this.input = input;
    Charset charset = TextFiles.charset(input);
    boolean plain = charset.equals(UTF_8);
    foreign =
        plain
            ? Optional.empty()
            : Optional.of(new InputStreamReader(input.content(), TextFiles.decoder(charset)));
    bytes = plain ? input.content() : recode(foreign.orElseThrow());
    bytes.mark(MARK.length);
    marked = Arrays.equals(bytes.readNBytes(MARK.length), MARK);
    if (!marked) {
      bytes.reset();
    }
  }

  public static Utf8Input open(Path file) {
    try {
      var input = new PeekableInput(file);
      try {
        return new Utf8Input(input);
      } catch (IOException | RuntimeException e) {
        input.close();
        throw e;
      }
    } catch (IOException e) {
      throw PeekableInput.failure(file, e);
    }
  }

  /** Decodes bytes that were read here. Undecodable ones are an unplaced Problem. */
  public static String text(byte[] bytes, int from, int length) {
    String text = new String(bytes, from, length, UTF_8);
    if (text.indexOf('\uFFFD') >= 0
        && TextFiles.isUndecodable(
            TextFiles.decode(Arrays.copyOfRange(bytes, from, from + length)))) {
      throw TextFiles.undecodable();
    }
    return text;
  }

  boolean hadByteOrderMark() {
    return marked;
  }

  /** Whether the file is in another encoding. */
  public boolean isRecoded() {
    return foreign.isPresent();
  }

  /** Whether these are the file's own bytes, so that {@link #jump} takes no time. */
  public boolean canJump() {
    return foreign.isEmpty() && !input.isGzipped();
  }

  /** Goes forward, to the end at most. Only where {@link #canJump}. */
  public void jump(long count) {
    try {
      long left = count;
      for (long step = 1; left > 0 && step > 0; left -= step) {
        step = bytes.skip(left);
      }
    } catch (IOException e) {
      throw PeekableInput.failure(input.file(), e);
    }
  }

  /** The share of the stored file that has been read, from 0 to 1. */
  public double done() {
    return input.done();
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte @Nullable [] into, int from, int length) {
    try {
      int read = bytes.read(into, from, length);
      if (read < 0 && foreign.isPresent()) {
        bytes = recode(foreign.get());
        read = bytes.read(into, from, length);
      }
      return read;
    } catch (IOException e) {
      throw PeekableInput.failure(input.file(), e);
    }
  }

  /** The next chunk, in which what could not be decoded becomes a byte that UTF-8 never has. */
  private InputStream recode(Reader reader) throws IOException {
    boolean last = reader.read(decoded) < 0;
    var out = ByteBuffer.allocate(3 * decoded.flip().remaining());
    var encoder = UTF_8.newEncoder();
    while (encoder.encode(decoded, out, last).isError()) {
      decoded.get();
      out.put((byte) 0xFF);
    }
    decoded.compact();
    return out.position() == 0 && !last
        ? recode(reader)
        : new ByteArrayInputStream(out.array(), 0, out.position());
  }

  @Override
  public void close() {
    Io.run(input.file(), input::close);
  }
}
