package org.ajimi.core;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The names of a project's store, but for its {@link RunFolder runs}. A name is a path from the
 * project's folder, with slashes. Any other file there is the user's.
 */
public final class ProjectFiles {
  public static final String SETTINGS = "ajimi.properties";
  public static final String CACHE = "cache";
  public static final String COPY_DECISIONS = "copy-decisions.jsonl";

  /** In the database folder: the list of the files within the project that were imported. */
  public static final String SOURCES = "imported-v1.txt";

  private static final Pattern FIXED =
      pattern(
          """
          ajimi\\.properties | purge\\.properties | purged-ids\\.jsonl | photos\\.json
          | database/( (work|corpus)\\.(mv\\.db|seal|lock) | claim | (imported|photos)-v1\\.txt )
          | dictionaries/(dishes|ingredients)\\.dictionary | (forms|guidelines)/.*\\.(form|md)
          | detectors/[^/]*\\.json | copy-decisions\\.jsonl
          """);
  private static final Pattern BACKUP = pattern("backups/[\\dT.-]+Z-\\w+\\.zip");

  private ProjectFiles() {}

  /** Some disks ignore the case of letters. */
  static Pattern pattern(String expression) {
    return Pattern.compile(expression, Pattern.COMMENTS | Pattern.CASE_INSENSITIVE);
  }

  public static String name(Path folder, Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  /** Settings, databases, dictionaries, forms, guidelines, detectors and decisions on copies. */
  public static boolean isDocumentOrDatabase(String name) {
    return FIXED.matcher(name).matches();
  }

  /** The names in a list that has a size and a name on each line; none if there is no list. */
  public static Set<String> listedIn(Path list) {
    byte[] text = Io.call(list, () -> Files.exists(list) ? Files.readAllBytes(list) : new byte[0]);
    return new String(text, StandardCharsets.UTF_8)
        .lines()
        .map(line -> line.substring(line.indexOf(' ') + 1))
        .collect(Collectors.toSet());
  }

  /** One that Ajimi has named. */
  public static boolean isBackup(String name) {
    return BACKUP.matcher(name).matches();
  }

  public static boolean isCache(String name) {
    String start = CACHE + "/";
    return name.regionMatches(true, 0, start, 0, start.length())
        && CacheNames.isOwn(name.substring(start.length()));
  }
}
