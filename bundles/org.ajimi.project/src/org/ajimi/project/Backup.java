package org.ajimi.project;

import static java.time.format.ResolverStyle.STRICT;

import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ajimi.core.KeyedEnum;

/** A file in a project's folder of backups. Its name gives the time, in UTC, and the occasion. */
public record Backup(Path file, Instant taken, Occasion occasion) {
  private static final Pattern NAME = Pattern.compile("(\\d{4}-.*)Z-(\\w+)\\.zip");
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss.SSS").withResolverStyle(STRICT);

  /** Why it was taken. Only automatic ones are ever deleted. */
  public enum Occasion implements KeyedEnum {
    AUTOMATIC,
    MANUAL,
    /** Before the tables changed to a newer format. */
    MIGRATION,
    /** Before the campaigns moved to or from a server. */
    MOVE
  }

  static Backup in(Path folder, Instant taken, Occasion occasion) {
    String name = TIME.format(taken.atOffset(ZoneOffset.UTC)) + "Z-" + occasion.key() + ".zip";
    return new Backup(folder.resolve(name), taken, occasion);
  }

  /** Empty for a file of any other name. */
  static Optional<Backup> of(Path file) {
    Matcher name = NAME.matcher(file.getFileName().toString());
    if (!name.matches()) {
      return Optional.empty();
    }
    try {
      var time = LocalDateTime.parse(name.group(1), TIME);
      var occasion = Occasion.valueOf(name.group(2).toUpperCase(Locale.ROOT));
      return Optional.of(new Backup(file, time.toInstant(ZoneOffset.UTC), occasion));
    } catch (DateTimeException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  public long bytes() {
    return file.toFile().length();
  }
}
