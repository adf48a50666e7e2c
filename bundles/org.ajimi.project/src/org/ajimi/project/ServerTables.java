package org.ajimi.project;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.ajimi.core.Problem;

/** Creates, checks and migrates Ajimi's tables on a server. They live in the schema "ajimi". */
record ServerTables(Schema schema, Sql.Action beforeMigration) {
  private static final String OWNER = " FROM pg_namespace WHERE nspname = 'ajimi'";

  /** The lock that a lead takes in begin_write, for use where that function may not exist. */
  private static final String LOCK =
      Postgres.begin(Postgres.Isolation.READ_COMMITTED, false)
          + "; SELECT pg_advisory_xact_lock(1634363757, 0)";

  static boolean exist(Sql sql) throws SQLException {
    return sql.number("SELECT COUNT(*)" + OWNER) > 0;
  }

  /** Must begin its transaction. Whoever creates the tables owns them, and so is the lead. */
  void create(Sql sql) throws SQLException {
    sql.script(LOCK);
    if (exist(sql)) {
      return;
    }
    String suitable =
        "SELECT 1 WHERE has_database_privilege(current_database(), 'CREATE')"
            + " AND current_setting('server_encoding') = 'UTF8'";
    if (sql.number(suitable) == 0) {
      throw Problem.of(
          "The first to connect must be the lead, who owns the database. Its encoding must be UTF8.",
          "最初に接続するのは、データベースを所有する責任者です。データベースの文字コードは UTF8 にしてください。");
    }
    sql.script("CREATE SCHEMA ajimi");
    schema.create(sql);
    sql.script(Schema.script("postgresql"));
  }

  /** Brings the tables up to date, and returns whose rows alone the connection may see. */
  Optional<String> migrateAndIdentify(Connection connection) throws SQLException {
    var sql = new Sql(connection);
    sql.script(Postgres.begin(Postgres.Isolation.REPEATABLE_READ, false));
    if (!exist(sql)) {
      throw notSetUp();
    }
    Optional<String> member =
        sql.number("SELECT 1 WHERE has_schema_privilege('ajimi', 'USAGE')") == 0
            ? Optional.of("")
            : sql.text("SELECT COALESCE(me(), '') WHERE NOT is_lead()");
    if (member.filter(String::isEmpty).isPresent()) {
      throw Problem.of(
          "The role \"%s\" is not a member of this project. Ask the lead for a login or, if the role is yours, to run: ajimi team add-member NAME --role %1$s",
          "ロール「%s」はこのプロジェクトのメンバーではありません。責任者にログインの発行を依頼するか、自分のロールであれば ajimi team add-member NAME --role %1$s の実行を依頼してください。",
          sql.text("SELECT current_user").orElseThrow());
    }
    boolean outdated = schema.isAheadOf(sql);
    connection.commit();
    if (outdated) {
      if (member.isPresent()) {
        throw Problem.of(
            "The server's tables are from an older Ajimi. Ask the lead to open the project with this one.",
            "サーバーのテーブルは古い Ajimi のものです。この版でプロジェクトを開くよう、責任者に依頼してください。");
      }
      migrate(sql);
      connection.commit();
    }
    return member;
  }

  static Problem notSetUp() {
    return Problem.of(
        "The server has no campaigns yet. The lead must first connect their project, with File > Connect to a Team Server or 'ajimi team connect'.",
        "サーバーはまだ準備されていません。先に責任者が「ファイル > チームのサーバーに接続」か ajimi team connect で自分のプロジェクトを接続してください。");
  }

  private void migrate(Sql sql) throws SQLException {
    sql.script(LOCK);
    if (schema.isAheadOf(sql)) {
      beforeMigration.run(sql);
      // New tables must belong to the owner, whichever lead comes first.
      sql.script("SELECT set_config('role', pg_get_userbyid(nspowner), TRUE)" + OWNER);
      // A policy would keep a step from changing the columns that it names.
      sql.script("CALL drop_policies()");
      schema.migrate(sql);
      sql.script(Schema.script("postgresql"));
    }
  }
}
