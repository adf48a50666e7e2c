package org.ajimi.project;

import static org.ajimi.core.Language.say;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import org.ajimi.core.Problem;
import org.postgresql.Driver;
import org.postgresql.util.PasswordUtil;

/** The only class that names PostgreSQL's driver, so that a local project never loads it. */
final class Postgres {
  /**
   * The server ends a transaction whose client has fallen silent sooner than anyone gives up
   * waiting for its locks, and that in turn sooner than a client gives up on the server.
   */
  private static final String SESSION =
      """
      SET search_path = ajimi;
      SET default_transaction_isolation = 'repeatable read';
      SET idle_in_transaction_session_timeout = '30s';
      SET lock_timeout = '45s';
      SELECT set_config('synchronous_commit', 'on', FALSE)
        WHERE current_setting('synchronous_commit') = 'off'
      """;

  private static final String WRONG_PASSWORD = "28P01";

  /** The driver's own refusal, for want of a password or of TLS. */
  private static final String REJECTED = "08004";

  private Postgres() {}

  static Connection connect(Server server, Optional<String> password) throws SQLException {
    var properties = new Properties();
    properties.putAll(server.options());
    properties.setProperty("user", server.user());
    properties.setProperty("sslmode", server.sslMode());
    if (server.sslMode().equals("require")) {
      // No certificate is checked, so the login itself must prove that nobody sits in between.
      properties.setProperty("channelBinding", "require");
    }
    properties.setProperty("ApplicationName", "Ajimi");
    properties.setProperty("socketTimeout", "60");
    properties.setProperty("tcpKeepAlive", "true");
    properties.setProperty("reWriteBatchedInserts", "true");
    properties.setProperty("logServerErrorDetail", "false");
    password.filter(text -> !text.isEmpty()).ifPresent(text -> properties.put("password", text));
    String url = "jdbc:postgresql://" + server.address();
    try {
      return prepared(new Driver().connect(url, properties));
    } catch (SQLException e) {
      // Parsing the URL is what consults ~/.pgpass.
      if (WRONG_PASSWORD.equals(e.getSQLState())
          || REJECTED.equals(e.getSQLState())
              && !Driver.parseURL(url, properties).containsKey("password")) {
        throw Login.needed(server, e);
      }
      throw e;
    }
  }

  private static Connection prepared(Connection connection) throws SQLException {
    try {
      new Sql(connection).script(SESSION);
      connection.setAutoCommit(false);
      return connection;
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
  }

  /** A lost connection, a server that is stopping or starting, or a transaction that it ended. */
  static boolean mayPass(SQLException failure) {
    String state = String.valueOf(failure.getSQLState());
    return !state.equals(REJECTED) && state.matches("08...|57P0[1235]|25P03|40001|40P01");
  }

  /** What the server stores in place of a password. */
  static String verifier(String password) {
    return PasswordUtil.encodeScramSha256(password.toCharArray());
  }

  static Problem problem(Server server, SQLException failure) {
    String reason = Objects.requireNonNullElse(failure.getNextException(), failure).getMessage();
    return new Problem(
        say("%s: the server failed: %s", "%s: サーバーのエラー: %s", server.address(), reason), failure);
  }
}
