package org.ajimi.corpus.readers.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.ajimi.core.Problem;
import org.ajimi.tables.Utf8Input;

/** The values of one row as UTF-8, end to end. A parser fills the same one for every row. */
public final class Utf8Fields {
  public static final int MAX_BYTES = 16 << 20;
  private static final int MAX_COUNT = 16_384;
  private static final byte[] NULL = "NULL".getBytes(UTF_8);
  private static final byte[] ESCAPED_NULL = "\\N".getBytes(UTF_8);

  private byte[] bytes = new byte[1 << 12];
  private int[] ends = new int[32];
  private int size;
  private int count;

  public Utf8Fields clear() {
    size = 0;
    count = 0;
    return this;
  }

  /**
   * Adds to the open value. Past the limit of a row, it throws a Problem that names no file or
   * line.
   */
  public void append(byte[] source, int from, int length) {
    reserve(length);
    System.arraycopy(source, from, bytes, size, length);
    size += length;
  }

  public void append(int value) {
    reserve(1);
    bytes[size++] = (byte) value;
  }

  private void reserve(int length) {
    if (length > bytes.length - size) {
      if (length > MAX_BYTES - size) {
        throw tooLarge();
      }
      bytes = Arrays.copyOf(bytes, Math.min(MAX_BYTES, 2 * (size + length)));
    }
  }

  /** Closes the open value. */
  public void end() {
    if (count == ends.length) {
      if (count == MAX_COUNT) {
        throw tooLarge();
      }
      ends = Arrays.copyOf(ends, 2 * count);
    }
    ends[count++] = size;
  }

  /** Closes the open value, which is empty if it is how databases spell a missing one. */
  public void endBare() {
    if (isOpen(NULL) || isOpen(ESCAPED_NULL)) {
      forget();
    }
    end();
  }

  private boolean isOpen(byte[] word) {
    int start = start(count);
    return size - start == word.length && Arrays.equals(bytes, start, size, word, 0, word.length);
  }

  /** Empties the open value. */
  public void forget() {
    size = start(count);
  }

  public Utf8Fields add(byte[] value) {
    append(value, 0, value.length);
    end();
    return this;
  }

  public Utf8Fields add(String value) {
    return add(value.getBytes(UTF_8));
  }

  /** As {@link #endBare}, for a whole value. */
  public void addBare(String value) {
    byte[] encoded = value.getBytes(UTF_8);
    append(encoded, 0, encoded.length);
    endBare();
  }

  public boolean isBlank() {
    int at = 0;
    while (at < size && bytes[at] == ' ') {
      at++;
    }
    return at == size;
  }

  public int count() {
    return count;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int start(int field) {
    return field == 0 ? 0 : ends[field - 1];
  }

  public int length(int field) {
    return ends[field] - start(field);
  }

  public String text(int field) {
    return Utf8Input.text(bytes, start(field), length(field));
  }

  /** What MySQL means by a backslash and this character. */
  public static int unescaped(int character) {
    return switch (character) {
      case '0' -> 0;
      case 'b' -> '\b';
      case 'n' -> '\n';
      case 'r' -> '\r';
      case 't' -> '\t';
      case 'Z' -> 0x1A;
      default -> character;
    };
  }

  private static Problem tooLarge() {
    return Problem.of(
        "the row has more than %d MB or %,d values. Check that the file is whole and of this format.",
        "行が %d MB または %,d 個の値を超えています。ファイルの形式と破損の有無を確認してください。", MAX_BYTES >> 20, MAX_COUNT);
  }
}
