package org.ajimi.project;

import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.ajimi.core.AtomicFile;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Redacts backups, so that they still restore.
 *
 * @param dropped tells, by its path from the project's folder, a file that is to be left out
 */
public record BackupErasure(Redaction redaction, Predicate<String> dropped) {
  /** Ends a reading at the first row that is to change. */
  private static final class ChangeFound extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  public static boolean isBackup(Path file) {
    try (var zip = new ZipFile(file.toFile())) {
      return zip.getEntry(BackupFile.MANIFEST) != null;
    } catch (IOException | IllegalArgumentException noZip) {
      return false;
    }
  }

  /** The ids of a backup's campaigns; none if it is damaged, which rewriting it then reports. */
  public static Set<String> campaignsIn(Path file) {
    Set<String> ids = new HashSet<>();
    try (var zip = new ZipFile(file.toFile())) {
      for (DatabaseTable table : tablesIn(zip)) {
        if (table.name().equals("campaign")) {
          try (var in = BackupFile.verified(zip, BackupFile.entryOf(table))) {
            BackupRowsJson.read(table, in).sendTo(row -> ids.add(String.valueOf(row[0])));
          }
        }
      }
      return ids;
    } catch (IOException | UncheckedIOException | SQLException | IllegalArgumentException e) {
      return Set.of();
    }
  }

  /** Whether it certainly holds nothing to take out. */
  public boolean isClean(Path file) {
    try (var zip = new ZipFile(file.toFile())) {
      Properties manifest = BackupFile.manifestOf(zip);
      if (BackupFile.schemaIn(manifest) != Schema.WORK.version()
          || BackupFile.filesIn(manifest).stream().anyMatch(dropped)) {
        return false;
      }
      for (DatabaseTable table : tablesIn(zip)) {
        if (redaction.covers(table)) {
          try (var in = zip.getInputStream(zip.getEntry(BackupFile.entryOf(table)))) {
            BackupRowsJson.read(table, in).sendTo(row -> stopAtChange(table, row));
          }
        }
      }
      return true;
    } catch (ChangeFound
        | IOException
        | UncheckedIOException
        | SQLException
        | IllegalArgumentException
        | Problem e) {
      return false;
    }
  }

  private void stopAtChange(DatabaseTable table, @Nullable Object[] row) {
    if (redaction.apply(table, row)) {
      throw new ChangeFound();
    }
  }

  /** Replaces the file once the new one is whole. One of an earlier format is migrated. */
  public void rewrite(Path file, Progress progress) {
    Path folder = file.toAbsolutePath().getParent();
    try (var scratch = TemporaryFiles.scratchIn(folder)) {
      Path current = inCurrentFormat(file, scratch.folder());
      AtomicFile.write(file, out -> copy(current, out, progress));
    } catch (UncheckedIOException | IllegalArgumentException e) {
      throw BackupRestorer.damaged(e).in(file);
    }
    TemporaryFiles.syncNames(folder);
  }

  private static Path inCurrentFormat(Path file, Path scratch) {
    try (var zip = new ZipFile(file.toFile())) {
      if (BackupFile.schemaIn(BackupFile.manifestOf(zip)) == Schema.WORK.version()) {
        return file;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (Problem e) {
      throw e.in(file);
    }
    BackupRestorer.run(file, scratch);
    try (Project restored = Project.open(scratch)) {
      Path migrated = scratch.resolve("migrated.zip");
      restored.backups().writeTo(migrated);
      return migrated;
    }
  }

  private void copy(Path file, OutputStream out, Progress progress) throws IOException {
    try (var old = new ZipFile(file.toFile());
        var fresh = new ZipOutputStream(out)) {
      fresh.setLevel(Deflater.BEST_SPEED);
      Properties manifest = BackupFile.manifestOf(old);
      for (DatabaseTable table : tablesIn(old)) {
        fresh.putNextEntry(new ZipEntry(BackupFile.entryOf(table)));
        try (var in = BackupFile.verified(old, BackupFile.entryOf(table))) {
          BackupRowsJson.write(
              table, redaction.of(table, BackupRowsJson.read(table, in), progress), fresh);
        }
      }
      for (String name : BackupFile.filesIn(manifest)) {
        if (dropped.test(name)) {
          manifest.remove(BackupFile.keyOf(name));
        } else {
          fresh.putNextEntry(new ZipEntry(name));
          try (var in = BackupFile.verified(old, name)) {
            in.transferTo(fresh);
          }
        }
      }
      BackupFile.finish(fresh, manifest);
    } catch (ZipException | EOFException e) {
      throw new UncheckedIOException(e);
    } catch (SQLException e) {
      throw new IllegalStateException("No database takes part", e);
    }
  }

  private static List<DatabaseTable> tablesIn(ZipFile zip) throws IOException {
    List<DatabaseTable> tables = new ArrayList<>();
    for (String entry : zip.stream().map(ZipEntry::getName).toList()) {
      var name = BackupFile.TABLE_ENTRY.matcher(entry);
      if (name.matches()) {
        try (var in = zip.getInputStream(zip.getEntry(entry))) {
          tables.add(new DatabaseTable(name.group(1), BackupRowsJson.columnsIn(in)));
        }
      }
    }
    return tables;
  }
}
