package org.ajimi.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Problem;

/** Decodes a user's file, whether it is UTF-8, UTF-16 or Windows Japanese, gzipped or not. */
public final class TextFiles {
  static final char BYTE_ORDER_MARK = '\uFEFF';

  /** Stands for undecodable bytes: half a surrogate pair, which no decoder gives on its own. */
  private static final char UNDECODABLE = '\uDFFF';

  private static final int SAMPLE_BYTES = 1 << 20;

  private TextFiles() {}

  /** The whole text, without a byte order mark. Undecodable bytes are a {@link Problem}. */
  public static String read(Path file) {
    var text = new StringBuilder();
    forEachKept(file, line -> text.append(line.text()).append(line.ending()));
    return text.toString();
  }

  /** Every line, empty ones too, without its ending. Undecodable bytes are a {@link Problem}. */
  public static List<String> lines(Path file) {
    List<String> lines = new ArrayList<>();
    forEachKept(file, line -> lines.add(line.text()));
    return lines;
  }

  /** As {@link #lines}, but one at a time, so that the file may be of any length. */
  public static void forEachLine(Path file, Consumer<String> action) {
    forEachNumbered(file, line -> action.accept(line.text()));
  }

  /** For a caller that keeps them all in memory. */
  private static void forEachKept(Path file, Consumer<NumberedLine> action) {
    long[] characters = {0};
    forEachNumbered(
        file,
        line -> {
          characters[0] += line.text().length();
          if (characters[0] > ReadLimits.TEXT_CHARACTERS || line.number() > ReadLimits.TEXT_LINES) {
            throw ReadLimits.textTooLong().in(file);
          }
          action.accept(line);
        });
  }

  private static void forEachNumbered(Path file, Consumer<NumberedLine> action) {
    try (var input = new PeekableInput(file)) {
      var lines = new LineReader(input);
      for (NumberedLine line = lines.next(); line != null; line = lines.next()) {
        if (isUndecodable(line.text())) {
          throw undecodable().in(file, line.number());
        }
        action.accept(line);
      }
    } catch (IOException e) {
      throw PeekableInput.failure(file, e);
    }
  }

  /** From UTF-8. Check what it gives with {@link #isUndecodable}. */
  static String decode(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    if (text.indexOf('\uFFFD') < 0) {
      return text;
    }
    var marked = CharBuffer.allocate(bytes.length);
    decoder(UTF_8).decode(ByteBuffer.wrap(bytes), marked, true);
    return marked.flip().toString();
  }

  /** Check what it gives with {@link #isUndecodable}. */
  static CharsetDecoder decoder(Charset charset) {
    return charset
        .newDecoder()
        .onMalformedInput(CodingErrorAction.REPLACE)
        .onUnmappableCharacter(CodingErrorAction.REPLACE)
        .replaceWith(String.valueOf(UNDECODABLE));
  }

  static boolean isUndecodable(String text) {
    for (int at = text.indexOf(UNDECODABLE); at >= 0; at = text.indexOf(UNDECODABLE, at + 1)) {
      if (at == 0 || !Character.isHighSurrogate(text.charAt(at - 1))) {
        return true;
      }
    }
    return false;
  }

  static Problem undecodable() {
    return Problem.of(
        "some bytes do not fit the encoding of the rest of the file. Retype them and save as UTF-8.",
        "ファイルの文字コードに合わないバイトがあります。入力し直して UTF-8 で保存してください。");
  }

  static Charset charset(PeekableInput input) throws IOException {
    byte[] sample = input.peek(SAMPLE_BYTES);
    return Problem.about(input.file(), () -> EncodingDetector.of(sample));
  }
}
