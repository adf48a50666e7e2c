package org.ajimi.project;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ajimi.core.AtomicFile;

/**
 * The format of a backup: a zip of every table of the work database as {@link RowLines}, the
 * project's own text files, and a manifest that gives the versions and lists those files.
 */
final class BackupFile {
  static final String FORMAT = "1";
  static final String MANIFEST = "backup.properties";
  static final String FILE_KEY = "file.";
  static final List<String> FOLDERS = List.of("dictionaries", "forms", "guidelines");

  private BackupFile() {}

  static String entryOf(Table table) {
    return "tables/" + table.name() + ".jsonl";
  }

  static void write(Path project, Sql sql, Path file) throws SQLException {
    try {
      AtomicFile.write(file, out -> write(project, sql, out));
    } catch (SqlFailure e) {
      throw e.failure();
    }
    Drafts.syncNames(file.toAbsolutePath().getParent());
  }

  private static void write(Path project, Sql sql, OutputStream out) throws IOException {
    try (var zip = new ZipOutputStream(out)) {
      zip.setLevel(Deflater.BEST_SPEED);
      var manifest = new Properties();
      manifest.setProperty("format", FORMAT);
      manifest.setProperty("schema", "" + Schema.versionIn(sql));
      for (Table table : Table.all(sql)) {
        zip.putNextEntry(new ZipEntry(entryOf(table)));
        RowLines.write(table, table.rows(sql), zip);
      }
      for (Path text : textFiles(project)) {
        String name = project.relativize(text).toString().replace(File.separatorChar, '/');
        manifest.setProperty(FILE_KEY + name, "" + Files.size(text));
        zip.putNextEntry(new ZipEntry(name));
        Files.copy(text, zip);
      }
      zip.putNextEntry(new ZipEntry(MANIFEST));
      manifest.store(zip, "An Ajimi backup");
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (SQLException e) {
      throw new SqlFailure(e);
    }
  }

  private static List<Path> textFiles(Path project) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : FOLDERS) {
      if (Files.isDirectory(project.resolve(folder))) {
        try (var walk = Files.walk(project.resolve(folder), FileVisitOption.FOLLOW_LINKS)) {
          walk.filter(path -> Files.isRegularFile(path) && !Drafts.isDraft(path))
              .sorted()
              .forEach(files::add);
        }
      }
    }
    return files;
  }
}
