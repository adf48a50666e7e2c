package org.ajimi.project;

import static org.ajimi.core.Language.say;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.ajimi.core.Problem;
import org.ajimi.project.Postgres.Isolation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A PostgreSQL database. A read sees one moment. A write waits for those that could affect it, and
 * leaves a receipt, from which a new connection learns whether a COMMIT that got no reply took
 * effect. See begin_write in {@code schema/postgresql.sql}.
 */
final class ServerDatabase extends AbstractDatabase {
  /** The pause before each attempt. */
  private static final long[] PAUSES_MILLIS = {0, 0, 50, 200, 500, 1000, 2000};

  /** No new attempt begins later than this. */
  private static final Duration TIMEOUT = Duration.ofSeconds(75);

  private final Server server;
  private final Credentials credentials;
  private final ServerTables tables;
  private final UUID client = UUID.randomUUID();
  private long writes;
  private @Nullable Connection connection;
  private volatile @Nullable Optional<String> member;

  ServerDatabase(Server server, Credentials credentials, ServerTables tables, Runnable changed) {
    super(changed);
    this.server = server;
    this.credentials = credentials;
    this.tables = tables;
  }

  @Override
  public Optional<String> restrictedTo() {
    Optional<String> known = member;
    return known != null ? known : read(sql -> Objects.requireNonNull(member));
  }

  @Override
  public List<String> members() {
    return read(sql -> sql.texts("SELECT name FROM member ORDER BY name"));
  }

  @Override
  <T> T transact(Mode mode, Work<T> work) {
    var transaction = new Transaction<>(mode, work, ++writes);
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    for (int attempt = 1; ; attempt++) {
      try {
        T result = transaction.attempt(connection());
        if (restrictedTo().isEmpty()) {
          // Annotators' writes are not signalled, so a lead always assumes there is more to back
          // up.
          noteChange();
        }
        return result;
      } catch (SQLException e) {
        release();
        if (!Postgres.isTransient(e)
            || attempt == PAUSES_MILLIS.length
            || System.nanoTime() > deadline) {
          throw transaction.problem(e);
        }
        LockSupport.parkNanos(Duration.ofMillis(PAUSES_MILLIS[attempt]).toNanos());
      }
    }
  }

  @Override
  <T> T readSnapshot(Work<T> work) {
    try (var second = new ServerDatabase(server, credentials, tables, () -> {})) {
      return second.read(work);
    }
  }

  private Connection connection() throws SQLException {
    Connection open = connection;
    if (open == null) {
      open = credentials.connect(server);
      connection = open;
      try {
        member = tables.migrateAndIdentify(open);
      } catch (RuntimeException e) {
        release();
        throw e;
      }
    }
    return open;
  }

  @Override
  void release() {
    Connection open = connection;
    connection = null;
    if (open != null) {
      try {
        open.close();
      } catch (SQLException e) {
        throw Postgres.problem(server, e);
      }
    }
  }

  /** One piece of work, over as many connections as it takes. */
  private final class Transaction<T> {
    private final Mode mode;
    private final Work<T> work;
    private final long serial;

    /** The result of an attempt whose COMMIT may or may not have arrived. */
    private @Nullable Supplier<T> inDoubt;

    Transaction(Mode mode, Work<T> work, long serial) {
      this.mode = mode;
      this.work = work;
      this.serial = serial;
    }

    T attempt(Connection open) throws SQLException {
      open.setReadOnly(mode == Mode.READ);
      var sql = new Sql(open);
      try {
        boolean annotator = restrictedTo().isPresent();
        if (mode == Mode.READ) {
          sql.recurringScript(Postgres.begin(Isolation.REPEATABLE_READ, annotator));
        } else if (sql.holdsAfterSetting(
            Postgres.begin(Isolation.READ_COMMITTED, annotator) + "; SELECT begin_write(?, ?)",
            client,
            serial)) {
          open.rollback();
          return Objects.requireNonNull(inDoubt).get();
        }
        inDoubt = null;
        T result = work.run(sql);
        inDoubt = mode == Mode.READ ? null : () -> result;
        open.commit();
        return result;
      } catch (RuntimeException | Error e) {
        open.rollback();
        throw e;
      }
    }

    Problem problem(SQLException failure) {
      if (!Postgres.isTransient(failure)) {
        return Postgres.problem(server, failure);
      }
      String doubt =
          say(
              " The last change may have been saved. Giving the same answer again is safe.",
              "最後の変更は保存された可能性があります。同じ回答をもう一度送っても重複しません。");
      return new Problem(
          say(
              "%s cannot be reached (%s). Check the network and the server, then try again.%s",
              "%s に接続できません（%s）。ネットワークとサーバーを確認して、やり直してください。%s",
              server.address(),
              failure.getMessage(),
              inDoubt == null ? "" : doubt),
          failure);
    }
  }
}
