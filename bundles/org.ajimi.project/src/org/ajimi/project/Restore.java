package org.ajimi.project;

import static org.ajimi.core.Language.say;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;

/** Makes a project from a backup, whole or not at all. Its work database is a local one. */
public final class Restore {
  private final ZipFile zip;
  private final Path folder;
  private final Schema schema;

  private Restore(ZipFile zip, Path folder, Schema schema) {
    this.zip = zip;
    this.folder = folder;
    this.schema = schema;
  }

  /** The folder must be empty or missing. */
  public static void run(Path backup, Path folder) {
    run(backup, folder, Schema.WORK);
  }

  static void run(Path backup, Path folder, Schema schema) {
    Path home = folder.toAbsolutePath().normalize();
    if (!Folders.list(home).isEmpty()) {
      throw Problem.of(
              "the folder is not empty. Restore into a new one.",
              "フォルダーが空ではありません。新しいフォルダーに復元してください。")
          .in(home);
    }
    boolean existed = Files.exists(home);
    try (var zip = new ZipFile(backup.toFile())) {
      new Restore(zip, home, schema).unpack();
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw damaged(e).in(backup);
    } catch (IOException e) {
      throw Problem.with(backup, e);
    } catch (Problem e) {
      throw e.in(backup);
    } finally {
      if (!Project.existsIn(home)) {
        (existed ? Folders.list(home) : List.of(home)).forEach(Folders::delete);
      }
    }
  }

  private void unpack() throws IOException {
    Properties manifest = BackupFile.manifestOf(zip);
    Schema then = schema.at(BackupFile.schemaIn(manifest));
    var database = new DatabaseFile(folder.resolve(Project.DATABASES), schema, sql -> {});
    try {
      database.replace(0, draft -> H2.build(draft, sql -> load(sql, then)));
    } catch (UncheckedIOException e) {
      throw damaged(e);
    } catch (SQLException e) {
      throw database.failures().of(e);
    }
    for (String name : BackupFile.filesIn(manifest)) {
      unpackFile(name);
    }
    Settings.create(folder);
  }

  private void load(Sql sql, Schema then) throws SQLException {
    then.create(sql);
    for (Table table : Table.all(sql)) {
      try (var in = BackupFile.verified(zip, BackupFile.entryOf(table))) {
        table.insert(sql, RowLines.read(table, in));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    schema.migrate(sql);
  }

  private void unpackFile(String name) throws IOException {
    Path file = folder.resolve(name).normalize();
    if (BackupFile.PLACES.stream().noneMatch(kept -> file.startsWith(folder.resolve(kept)))) {
      throw new ZipException("Not a file that backups hold: " + name);
    }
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
