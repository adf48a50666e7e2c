package org.ajimi.project;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file in a project's folder of backups. Its name gives the time, in UTC, and the occasion. */
public record Backup(Path file, Instant taken, Occasion occasion) {
  private static final Pattern NAME =
      Pattern.compile(
          "(\\d{4})-(\\d\\d)-(\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d)\\.(\\d{3})Z-(\\w+)\\.zip");

  /** Why it was taken. Only automatic ones are ever deleted. */
  public enum Occasion {
    AUTOMATIC,
    MANUAL,
    /** Before the tables changed to a newer format. */
    MIGRATION,
    /** Before the campaigns moved to or from a server. */
    MOVE;

    public String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Backup in(Path folder, Instant taken, Occasion occasion) {
    String name =
        String.format(
            Locale.ROOT,
            "%tFT%<tH%<tM%<tS.%<tLZ-%s.zip",
            taken.atOffset(ZoneOffset.UTC),
            occasion.key());
    return new Backup(folder.resolve(name), taken, occasion);
  }

  /** Empty for a file of any other name. */
  static Optional<Backup> of(Path file) {
    Matcher name = NAME.matcher(file.getFileName().toString());
    if (!name.matches()) {
      return Optional.empty();
    }
    int[] n = new int[7];
    Arrays.setAll(n, i -> Integer.parseInt(name.group(i + 1)));
    try {
      var time = LocalDateTime.of(n[0], n[1], n[2], n[3], n[4], n[5], n[6] * 1_000_000);
      var occasion = Occasion.valueOf(name.group(8).toUpperCase(Locale.ROOT));
      return Optional.of(new Backup(file, time.toInstant(ZoneOffset.UTC), occasion));
    } catch (DateTimeException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  public long bytes() {
    return file.toFile().length();
  }
}
