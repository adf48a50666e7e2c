package org.ajimi.project;

import static org.ajimi.core.Language.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.locks.ReentrantLock;
import org.ajimi.core.Folders;
import org.ajimi.core.Problem;
import org.eclipse.jdt.annotation.Nullable;
import org.h2.Driver;

/**
 * An H2 file. H2 admits one process at a time, so processes take turns through a {@link Lease}: the
 * file stays open until another asks for it, and is handed over between two transactions.
 */
final class LocalDatabase implements Database {
  private static final String SUFFIX = ".mv.db";
  private static final String OPTIONS =
      ";TRACE_LEVEL_FILE=0;DB_CLOSE_ON_EXIT=FALSE;QUERY_CACHE_SIZE=64;MAX_COMPACT_TIME=0";

  /** A turn lasts at least this long, or two busy processes would do nothing but reopen. */
  private static final long TURN_MILLIS = 100;

  private static final long WATCH_MILLIS = 20;

  private record Turn(Lease lease, Connection connection, Timer watch) {}

  private final Path folder;
  private final Schema schema;
  private final Path file;
  private final ReentrantLock threads = new ReentrantLock(true);
  private @Nullable Turn turn;
  private boolean closed;

  LocalDatabase(Path folder, Schema schema) {
    checkLocation(folder);
    this.folder = folder;
    this.schema = schema;
    file = folder.resolve(schema.fileName() + SUFFIX);
  }

  /** H2 reads ";" in a path as the start of settings, and a backslash as a separator. */
  static void checkLocation(Path folder) {
    if (folder.toString().replace(File.separatorChar, '/').matches("(?s).*[;\\\\].*")) {
      throw Problem.of(
              "a project's path cannot contain ; or \\. Choose another folder.",
              "プロジェクトのパスに ; や \\ は使えません。別のフォルダーを選んでください。")
          .in(folder);
    }
  }

  @Override
  public <T> T read(Work<T> work) {
    return transact(work, false);
  }

  @Override
  public <T> T write(Work<T> work) {
    return transact(work, true);
  }

  @Override
  public <T> T writeUnsynced(Work<T> work) {
    return transact(work, false);
  }

  private <T> T transact(Work<T> work, boolean sync) {
    threads.lock();
    try {
      Connection connection = connection();
      var sql = new Sql(connection);
      T result;
      try {
        result = work.run(sql);
      } catch (RuntimeException | Error e) {
        connection.rollback();
        throw e;
      }
      connection.commit();
      if (sync) {
        // A commit alone reaches the file up to a second later.
        sql.update("CHECKPOINT SYNC");
      }
      return result;
    } catch (SQLException e) {
      // H2 gives up a file after a failed write. Starting afresh lets a retry succeed.
      abandon(e);
      throw problem(e);
    } catch (IOException e) {
      throw Problem.with(file, e);
    } finally {
      threads.unlock();
    }
  }

  private Connection connection() throws IOException, SQLException {
    if (closed) {
      throw Problem.of("The project has been closed.", "プロジェクトは閉じられています。");
    }
    Turn current = turn;
    if (current == null) {
      Lease lease = Lease.take(Folders.create(folder).resolve(schema.fileName() + ".lock"));
      try {
        current = new Turn(lease, open(), new Timer("Ajimi database watch", true));
      } catch (IOException | SQLException | RuntimeException e) {
        lease.close();
        throw e;
      }
      turn = current;
      current.watch.schedule(new Watch(current), TURN_MILLIS, WATCH_MILLIS);
    }
    return current.connection;
  }

  private Connection open() throws IOException, SQLException {
    if (!Files.exists(file)) {
      // H2 cannot roll back CREATE TABLE, so the file gets its name only when it is whole.
      Path draft = folder.resolve(schema.fileName() + "-draft" + SUFFIX);
      Files.deleteIfExists(draft);
      try (var connection = connect(draft)) {
        schema.create(new Sql(connection));
        connection.commit();
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
    Connection connection = connect(file);
    try {
      schema.check(new Sql(connection));
      return connection;
    } catch (SQLException | Problem e) {
      connection.close();
      throw e;
    }
  }

  private static Connection connect(Path file) throws SQLException {
    String path = file.toString();
    String url = "jdbc:h2:file:" + path.substring(0, path.length() - SUFFIX.length()) + OPTIONS;
    Connection connection = new Driver().connect(url, new Properties());
    connection.setAutoCommit(false);
    return connection;
  }

  private Problem problem(SQLException failure) {
    Throwable root = failure;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    return root instanceof IOException cause
        ? Problem.with(file, cause)
        : new Problem(
            say("%s: the database failed: %s", "%s: データベースのエラー: %s", file, root.getMessage()),
            failure);
  }

  private void abandon(Exception cause) {
    try {
      leave();
    } catch (IOException | SQLException e) {
      cause.addSuppressed(e);
    }
  }

  private void leave() throws IOException, SQLException {
    Turn current = turn;
    if (current != null) {
      turn = null;
      current.watch.cancel();
      try {
        current.connection.close();
      } finally {
        current.lease.close();
      }
    }
  }

  @Override
  public void close() {
    threads.lock();
    try {
      closed = true;
      leave();
    } catch (SQLException e) {
      throw problem(e);
    } catch (IOException e) {
      throw Problem.with(file, e);
    } finally {
      threads.unlock();
    }
  }

  /** Ends a turn when another process is waiting. */
  private final class Watch extends TimerTask {
    private final Turn watched;

    Watch(Turn watched) {
      this.watched = watched;
    }

    @Override
    public void run() {
      threads.lock();
      try {
        if (turn == watched && watched.lease.wanted()) {
          leave();
        }
      } catch (IOException | SQLException e) {
        abandon(e);
      } finally {
        threads.unlock();
      }
    }
  }
}
