package org.ajimi.core;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;

/** Reads and writes for callers that cannot throw {@link IOException}. */
public final class Io {
  /** Work that gives a value. */
  public interface Call<T> {
    T call() throws IOException;
  }

  /** Work that gives none. */
  public interface Action {
    void run() throws IOException;
  }

  private Io() {}

  /** A failure is a {@link Problem} that names the file. */
  public static <T> T call(Path file, Call<T> work) {
    try {
      return work.call();
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
  }

  /** A failure is a {@link Problem} that names the file. */
  public static void run(Path file, Action work) {
    try {
      work.run();
    } catch (IOException e) {
      throw Problem.with(file, e);
    }
  }

  /** For a failure that a caller further up explains, or that no user could mend. */
  public static <T> T callUnchecked(Call<T> work) {
    try {
      return work.call();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As {@link #callUnchecked}. */
  public static void runUnchecked(Action work) {
    try {
      work.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A UTF-8 file that Ajimi ships beside a class. */
  public static String resourceText(Class<?> owner, String name) {
    try (var in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
