package org.ajimi.project;

import static org.ajimi.core.Language.say;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.ajimi.tables.TextFiles;

/** Makes a project from a backup, whole or not at all. Its work database is a local one. */
public final class BackupRestorer {
  /**
   * Lists the files of a restore that is under way, so that the next can clear away a killed one.
   */
  private static final String UNFINISHED = ".ajimi-restoring";

  private final ZipFile zip;
  private final Path folder;
  private final Schema schema;

  private BackupRestorer(ZipFile zip, Path folder, Schema schema) {
    this.zip = zip;
    this.folder = folder;
    this.schema = schema;
  }

  /** The folder must be empty, missing, or as a killed restore left it. */
  public static void run(Path backup, Path folder) {
    run(backup, folder, Schema.WORK);
  }

  static void run(Path backup, Path folder, Schema schema) {
    Path home = folder.toAbsolutePath().normalize();
    clearUnfinished(home);
    if (!Folders.list(home).isEmpty()) {
      throw Problem.of(
              "the folder is not empty. Restore into a new one.",
              "フォルダーが空ではありません。新しいフォルダーに復元してください。")
          .in(home);
    }
    boolean existed = Files.exists(home);
    try (var zip = new ZipFile(backup.toFile())) {
      new BackupRestorer(zip, home, schema).unpack();
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw damaged(e).in(backup);
    } catch (IOException e) {
      throw Problem.with(backup, e);
    } catch (Problem e) {
      throw e.in(backup);
    } finally {
      clearUnfinished(home);
      if (!existed) {
        deleteIfEmpty(home);
      }
    }
  }

  /** Deletes what a restore wrote before it failed or was killed, and nothing else. */
  private static void clearUnfinished(Path home) {
    Path list = home.resolve(UNFINISHED);
    if (Project.existsIn(home) || !Files.isDirectory(home)) {
      return;
    }
    AtomicFile.deleteAbandoned(home);
    if (!Files.exists(list)) {
      return;
    }
    DatabaseFile database = databaseIn(home, Schema.WORK);
    database.delete();
    prune(home, database.path());
    for (String name : TextFiles.lines(list)) {
      placeOf(home, name)
          .filter(file -> !Files.isDirectory(file))
          .ifPresent(
              file -> {
                Folders.delete(file);
                prune(home, file);
              });
    }
    Folders.delete(list);
  }

  /** Deletes the folders above a deleted file that hold nothing but drafts. */
  private static void prune(Path home, Path file) {
    for (Path above = file.getParent(); !above.equals(home); above = above.getParent()) {
      AtomicFile.deleteAbandoned(above);
      deleteIfEmpty(above);
    }
  }

  private static void deleteIfEmpty(Path folder) {
    if (Files.isDirectory(folder) && Folders.list(folder).isEmpty()) {
      Folders.delete(folder);
    }
  }

  private static DatabaseFile databaseIn(Path home, Schema schema) {
    return new DatabaseFile(home.resolve(Project.DATABASES), schema, sql -> {});
  }

  /** Empty for a name that backups do not hold. */
  private static Optional<Path> placeOf(Path home, String name) {
    Path file = home.resolve(name).normalize();
    return BackupFile.PLACES.stream().anyMatch(kept -> file.startsWith(home.resolve(kept)))
        ? Optional.of(file)
        : Optional.empty();
  }

  private void unpack() throws IOException {
    Properties manifest = BackupFile.manifestOf(zip);
    Schema then = schema.at(BackupFile.schemaIn(manifest));
    DatabaseFile database = databaseIn(folder, schema);
    Map<String, Path> files = new LinkedHashMap<>();
    for (String name : BackupFile.filesIn(manifest)) {
      files.put(
          name,
          placeOf(folder, name)
              .orElseThrow(() -> new ZipException("Not a file that backups hold: " + name)));
    }
    AtomicFile.writeText(
        Folders.create(folder).resolve(UNFINISHED), String.join("\n", files.keySet()));
    try {
      database.replace(0, draft -> H2.build(draft, sql -> load(sql, then)));
    } catch (UncheckedIOException e) {
      throw damaged(e);
    } catch (SQLException e) {
      throw database.failures().of(e);
    }
    for (var file : files.entrySet()) {
      unpackFile(file.getKey(), file.getValue());
    }
    ProjectSettings.create(folder);
    Folders.delete(folder.resolve(UNFINISHED));
  }

  private void load(Sql sql, Schema then) throws SQLException {
    then.create(sql);
    for (DatabaseTable table : DatabaseTable.all(sql)) {
      try (var in = BackupFile.verified(zip, BackupFile.entryOf(table))) {
        table.insert(sql, BackupRowsJson.read(table, in));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    schema.migrate(sql);
  }

  private void unpackFile(String name, Path file) throws IOException {
    Folders.create(file.getParent());
    try (var in = BackupFile.verified(zip, name)) {
      AtomicFile.write(file, in::transferTo);
    }
  }

  static Problem damaged(Exception cause) {
    return new Problem(
        say(
            "this is not a backup, or it is damaged. Try an earlier one.",
            "バックアップではないか、破損しています。以前のものを試してください。"),
        cause);
  }
}
