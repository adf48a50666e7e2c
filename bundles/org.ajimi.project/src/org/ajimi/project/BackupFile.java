package org.ajimi.project;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.ProjectFiles;
import org.ajimi.tables.ReadLimits;

/**
 * The format of a backup: a zip of every table of the work database as {@link BackupRowsJson}, the
 * project's own text files, and a manifest that gives the versions and lists those files.
 */
final class BackupFile {
  private static final String FORMAT = "1";
  static final String MANIFEST = "backup.properties";
  static final Pattern TABLE_ENTRY = Pattern.compile("tables/(\\w+)\\.jsonl");

  /** The folders and files of a project that a backup holds. */
  static final List<String> PLACES =
      List.of(
          "dictionaries",
          "forms",
          "guidelines",
          "detectors",
          "photos.json",
          ProjectFiles.COPY_DECISIONS);

  /** The first release refuses these under "file.", and passes over any other key. */
  private static final Pattern EXTRA = Pattern.compile("detectors/.*|photos\\.json");

  private static final Pattern FILE_KEY = Pattern.compile("(?s)(?:file|extra|decisions)\\.(.*)");

  private BackupFile() {}

  static String entryOf(DatabaseTable table) {
    return "tables/" + table.name() + ".jsonl";
  }

  /** Releases that know no decisions on copies would refuse them under either other key. */
  static String keyOf(String file) {
    if (file.equals(ProjectFiles.COPY_DECISIONS)) {
      return "decisions." + file;
    }
    return (EXTRA.matcher(file).matches() ? "extra." : "file.") + file;
  }

  static Properties manifestOf(ZipFile zip) throws IOException {
    double unpacked = zip.stream().mapToDouble(entry -> Math.abs(entry.getSize())).sum();
    ReadLimits.checkExpansion((long) unpacked, new File(zip.getName()).length());
    var manifest = new Properties();
    try (var in = verified(zip, MANIFEST)) {
      manifest.load(in);
    }
    ProjectSettings.checkFormat(manifest, FORMAT);
    return manifest;
  }

  static int schemaIn(Properties manifest) {
    return Integer.parseInt(manifest.getProperty("schema"));
  }

  static List<String> filesIn(Properties manifest) {
    return manifest.stringPropertyNames().stream()
        .map(FILE_KEY::matcher)
        .filter(Matcher::matches)
        .map(key -> key.group(1))
        .sorted()
        .toList();
  }

  /** ZipFile does not hold an entry to its declared size or its checksum. */
  static InputStream verified(ZipFile zip, String name) throws IOException {
    ZipEntry entry = zip.getEntry(name);
    if (entry == null) {
      throw new ZipException("No entry " + name);
    }
    try (var in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      in.skipNBytes(entry.getSize());
      if (in.read() >= 0 || in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException("Wrong checksum of " + name);
      }
    }
    return zip.getInputStream(entry);
  }

  static void finish(ZipOutputStream zip, Properties manifest) throws IOException {
    zip.putNextEntry(new ZipEntry(MANIFEST));
    manifest.store(zip, "An Ajimi backup");
  }

  static void write(Path project, Sql sql, Path file) throws SQLException {
    try {
      AtomicFile.write(file, out -> write(project, sql, out));
    } catch (SqlFailure e) {
      throw e.failure();
    }
    TemporaryFiles.syncNames(file.toAbsolutePath().getParent());
  }

  private static void write(Path project, Sql sql, OutputStream out) throws IOException {
    try (var zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      var manifest = new Properties();
      manifest.setProperty("format", FORMAT);
      manifest.setProperty("schema", "" + Schema.versionIn(sql));
      for (DatabaseTable table : DatabaseTable.all(sql)) {
        zip.putNextEntry(new ZipEntry(entryOf(table)));
        BackupRowsJson.write(table, table.rows(sql), zip);
      }
      for (Path text : textFiles(project)) {
        String name = ProjectFiles.name(project, text);
        manifest.setProperty(keyOf(name), "" + Files.size(text));
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(text, zip);
      }
      finish(zip, manifest);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (SQLException e) {
      throw new SqlFailure(e);
    }
  }

  private static List<Path> textFiles(Path project) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String place : PLACES) {
      if (Files.exists(project.resolve(place))) {
        try (var walk = Files.walk(project.resolve(place), FileVisitOption.FOLLOW_LINKS)) {
          walk.filter(path -> Files.isRegularFile(path) && !AtomicFile.isDraft(path))
              .sorted()
              .forEach(files::add);
        }
      }
    }
    return files;
  }
}
