package org.ajimi.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Locale;
import org.ajimi.core.Problem;

/** A database's tables. Version n is reached by running {@code schema/NAME-1.sql} to {@code -n}. */
enum Schema {
  CORPUS(1),
  WORK(1);

  private final int version;

  Schema(int version) {
    this.version = version;
  }

  String fileName() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Creates the tables in an empty database. */
  void create(Sql sql) throws SQLException {
    sql.script("CREATE TABLE schema_version (version INTEGER PRIMARY KEY)");
    for (int step = 1; step <= version; step++) {
      sql.script(script(fileName() + "-" + step));
      sql.update("INSERT INTO schema_version VALUES (?)", step);
    }
  }

  /** Refuses a database that this release did not write. */
  void check(Sql sql) throws SQLException {
    long found = sql.number("SELECT MAX(version) FROM schema_version");
    if (found != version) {
      throw Problem.of(
          "the database has format %d, and this Ajimi reads format %d. Use a newer Ajimi.",
          "データベースの形式は %d ですが、この Ajimi が読めるのは形式 %d です。新しい Ajimi を使ってください。", found, version);
    }
  }

  static String script(String name) {
    try (var in = Schema.class.getResourceAsStream("schema/" + name + ".sql")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
