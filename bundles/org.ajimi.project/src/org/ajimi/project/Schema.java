package org.ajimi.project;

import java.sql.SQLException;
import java.util.function.IntFunction;
import org.ajimi.core.Io;
import org.ajimi.core.Problem;

/**
 * A database's tables.
 *
 * @param steps gives the script that leads to a version from the one before
 * @param irreplaceable whether safety counts for more than speed and space
 */
record Schema(String name, int version, IntFunction<String> steps, boolean irreplaceable) {
  static final Schema CORPUS = new Schema("corpus", 2, step -> script("corpus-" + step), false);
  static final Schema WORK = new Schema("work", 3, step -> script("work-" + step), true);

  /** The same tables as they were at an earlier version. */
  Schema at(int earlier) {
    refuseNewer(earlier);
    return new Schema(name, earlier, steps, irreplaceable);
  }

  static int versionIn(Sql sql) throws SQLException {
    return (int) sql.number("SELECT MAX(version) FROM schema_version");
  }

  /** Creates the tables in an empty database. */
  void create(Sql sql) throws SQLException {
    sql.script("CREATE TABLE schema_version (version INTEGER PRIMARY KEY)");
    migrate(sql);
  }

  /** Runs the steps that the database lacks. */
  void migrate(Sql sql) throws SQLException {
    for (int step = versionIn(sql) + 1; step <= version; step++) {
      sql.script(steps.apply(step));
      sql.update("INSERT INTO schema_version VALUES (?)", step);
    }
  }

  /** Whether the database needs migrating. One from a newer release is refused. */
  boolean isAheadOf(Sql sql) throws SQLException {
    int found = versionIn(sql);
    refuseNewer(found);
    return found < version;
  }

  private void refuseNewer(int found) {
    if (found > version) {
      throw Problem.of(
          "The %s database has format %d, and this Ajimi reads up to format %d. Use a newer Ajimi.",
          "%s データベースの形式は %d ですが、この Ajimi が読めるのは形式 %d までです。新しい Ajimi を使ってください。",
          name,
          found,
          version);
    }
  }

  static String script(String name) {
    return Io.resourceText(Schema.class, "schema/" + name + ".sql");
  }
}
