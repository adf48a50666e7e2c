package org.ajimi.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.ajimi.core.Problem;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Turns a user's file into text, whether it is UTF-8, UTF-16 or Windows Japanese, gzipped or not.
 */
public final class TextFiles {
  static final char BYTE_ORDER_MARK = '\uFEFF';

  /** Stands for undecodable bytes: half a surrogate pair, which no decoder gives on its own. */
  private static final char UNDECODABLE = '\uDFFF';

  private static final int SAMPLE_BYTES = 1 << 20;
  private static final int DETECTOR_BYTES = 1 << 14;

  /** A few accents or ° and ½ are valid Windows Japanese too, but they stand alone among ASCII. */
  private static final Pattern JAPANESE_BYTES =
      Pattern.compile("[\\x81-\\x83\\x87-\\x90]|[\\x80-\\xFF]{2}");

  private TextFiles() {}

  /** The whole text, without a byte order mark. Undecodable bytes are a {@link Problem}. */
  public static String read(Path file) {
    var text = new StringBuilder();
    forEachLine(file, line -> text.append(line.text()).append(line.ending()));
    return text.toString();
  }

  /** Every line, empty ones too, without its ending. Undecodable bytes are a {@link Problem}. */
  public static List<String> lines(Path file) {
    List<String> lines = new ArrayList<>();
    forEachLine(file, line -> lines.add(line.text()));
    return lines;
  }

  private static void forEachLine(Path file, Consumer<Line> action) {
    try (var input = new Input(file)) {
      var lines = new Lines(input);
      for (Line line = lines.next(); line != null; line = lines.next()) {
        if (isUndecodable(line.text())) {
          throw undecodable().in(file, line.number());
        }
        action.accept(line);
      }
    } catch (IOException e) {
      throw Input.failure(file, e);
    }
  }

  /** The text with any byte order mark. Check what it gives with {@link #isUndecodable}. */
  static Reader reader(Input input) throws IOException {
    CharsetDecoder decoder =
        charset(input)
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE)
            .replaceWith(String.valueOf(UNDECODABLE));
    return new InputStreamReader(input.content(), decoder);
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

  private static Charset charset(Input input) throws IOException {
    byte[] sample = input.peek(SAMPLE_BYTES);
    String marked = UniversalDetector.detectCharsetFromBOM(Arrays.copyOf(sample, 4));
    if (marked != null && Charset.isSupported(marked)) {
      return Charset.forName(marked);
    }
    if (sample.length > 1 && (sample[0] == 0 || sample[1] == 0)) {
      throw Problem.of(
              "this is not text, or it is UTF-16 with no byte order mark. Save it as UTF-8.",
              "テキストではないか、BOM のない UTF-16 です。UTF-8 で保存してください。")
          .in(input.file());
    }
    int start = 0;
    while (start < sample.length && sample[start] >= 0) {
      start++;
    }
    int length = Math.min(DETECTOR_BYTES, sample.length - start);
    if (mostlyDecodes(new String(sample, start, length, UTF_8), 2)) {
      return UTF_8;
    }
    return legacyCharset(sample, start, length);
  }

  private static Charset legacyCharset(byte[] sample, int start, int length) {
    var detector = new UniversalDetector();
    detector.handleData(sample, start, length);
    detector.dataEnd();
    String name = String.valueOf(detector.getDetectedCharset());
    // What is called Shift_JIS is windows-31j in practice, which adds ①, ㈱ and ～.
    Charset japanese = Charset.forName("windows-31j");
    boolean western =
        !JAPANESE_BYTES.matcher(new String(sample, start, length, ISO_8859_1)).find()
            || name.equals("WINDOWS-1252")
                && !mostlyDecodes(new String(sample, start, length, japanese), 10);
    if (western) {
      return Charset.forName("windows-1252");
    }
    return name.equals("EUC-JP") ? Charset.forName(name) : japanese;
  }

  /**
   * Whether there are so many good non-ASCII characters for each bad one. The detector rules an
   * encoding out at one bad byte, and takes a few words of Japanese for windows-1252.
   */
  private static boolean mostlyDecodes(String text, int goodPerBad) {
    int balance = 0;
    for (char c : text.toCharArray()) {
      if (c >= 0x80) {
        balance += c == '\uFFFD' ? -goodPerBad : 1;
      }
    }
    return balance >= 0;
  }
}
