package org.ajimi.corpus.readers.bytes;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.tables.Utf8Input;

/**
 * A read position in a text file of any size, with lines of any length. It reports its progress.
 */
public final class TextCursor implements AutoCloseable {
  public static final int END = -1;

  /** The bytes at which a scan stops. A line feed is always one, so that lines can be counted. */
  public static final class Stops {
    private final boolean[] table = new boolean[256];

    public Stops(String characters) {
      (characters + "\n").chars().forEach(character -> table[character] = true);
    }
  }

  private static final Stops LINE = new Stops("");

  private final Path file;
  private final long size;
  private final Utf8Input input;
  private final Progress progress;
  private final byte[] buffer = new byte[1 << 18];
  private int at;
  private int end;
  private long passed;
  private long line = 1;
  private long reported;
  private boolean reading;

  public TextCursor(Path file, Progress progress) {
    this.file = file;
    this.progress = progress;
    size = file.toFile().length();
    progress.begin(say("Reading %s", "%s を読み込み中", file.getFileName()), size);
    input = Utf8Input.open(file);
  }

  /** Counted from 1, or from the last {@link #jumpTo}. */
  public long line() {
    return line;
  }

  /** How many bytes of the text lie behind. */
  public long position() {
    return passed + at;
  }

  public boolean canJump() {
    return input.canJump();
  }

  /** Goes to a position, before anything is read and only where {@link #canJump}. */
  public void jumpTo(long position) {
    input.jump(position);
    passed = position;
  }

  /** The next byte or {@link #END}, without taking it. */
  public int peek() {
    return at < end || fill() ? buffer[at] & 0xFF : END;
  }

  public int next() {
    int next = peek();
    at += next == END ? 0 : 1;
    line += next == '\n' ? 1 : 0;
    return next;
  }

  /** Whether a line feed comes within the next buffer, of a quarter of a megabyte at most. */
  boolean seesLineFeed() {
    return peek() != END && find(LINE) < end;
  }

  /** Takes the next byte if it is this one. */
  public boolean take(int wanted) {
    return peek() == wanted && next() == wanted;
  }

  /** Adds all before the next stop to the open value, then takes the stop and gives it. */
  public int copyTo(Stops stops, Utf8Fields fields) {
    do {
      int stop = find(stops);
      fields.append(buffer, at, stop - at);
      at = stop;
    } while (at == end && fill());
    return next();
  }

  /** Passes all before the next stop, then takes the stop and gives it. */
  public int skipTo(Stops stops) {
    do {
      at = find(stops);
    } while (at == end && fill());
    return next();
  }

  /** Goes to the start of the next line, and tells whether there is one. */
  public boolean skipLine() {
    return skipTo(LINE) != END;
  }

  /**
   * Adds the file and line to a parser's problem. One from reading the file names the file already.
   */
  public Problem located(Problem problem, long number) {
    return reading ? problem : problem.in(file, number);
  }

  private int find(Stops stops) {
    boolean[] table = stops.table;
    byte[] bytes = buffer;
    int limit = end;
    for (int i = at; i < limit; i++) {
      if (table[bytes[i] & 0xFF]) {
        return i;
      }
    }
    return limit;
  }

  private boolean fill() {
    passed += end;
    at = 0;
    reading = true;
    end = Math.max(0, input.read(buffer, 0, buffer.length));
    reading = false;

    long done = (long) (size * Math.min(1, input.done()));
    progress.advance(done - reported);
    reported = done;
    return end > 0;
  }

  @Override
  public void close() {
    input.close();
  }
}
