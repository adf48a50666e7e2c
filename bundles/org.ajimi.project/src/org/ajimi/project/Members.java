package org.ajimi.project;

import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.HexFormat;
import org.ajimi.core.Problem;

/** The roles that annotators log in with. A role sees the work of the annotator of its name. */
public final class Members {
  private static final String MAY_CREATE_ROLES =
      "SELECT 1 FROM pg_roles WHERE rolname = current_user AND (rolcreaterole OR rolsuper)";

  private Members() {}

  /** 120 random bits, as 30 hexadecimal digits. */
  public static String newPassword() {
    byte[] bits = new byte[15];
    new SecureRandom().nextBytes(bits);
    return HexFormat.of().formatHex(bits);
  }

  /** Creates the role. The password is hashed here, so the server never sees it. */
  public static void add(Project project, Login member) {
    change(project, member, false);
  }

  /** Gives an annotator who has a role a new password. */
  public static void resetPassword(Project project, Login member) {
    change(project, member, true);
  }

  private static void change(Project project, Login member, boolean reset) {
    ServerStatus.serverOf(project);
    Database work = project.work();
    if (work.restrictedTo().isPresent() || work.read(sql -> sql.number(MAY_CREATE_ROLES)) == 0) {
      throw Problem.of(
          "Only a lead whose role has CREATEROLE can do this. Ask the server's administrator.",
          "これを行えるのは、CREATEROLE 権限を持つ責任者だけです。サーバーの管理者に依頼してください。");
    }
    if (member.password().isEmpty()) {
      throw Problem.of("The password is empty.", "パスワードが空です。");
    }
    String verifier = Postgres.verifier(member.password());
    work.write(
        sql -> {
          checkRole(sql, member.user(), reset);
          // These statements take no parameters, so the server's own format() does the quoting.
          String statement =
              reset
                  ? "ALTER ROLE %1$I PASSWORD %2$L"
                  : "CREATE ROLE %1$I LOGIN PASSWORD %2$L; GRANT CONNECT ON DATABASE %3$I TO %1$I";
          sql.script(
              sql.first(
                      "SELECT format(?, ?::TEXT, ?::TEXT, current_database())",
                      row -> row.getString(1),
                      statement,
                      member.user(),
                      verifier)
                  .orElseThrow());
          return member;
        });
  }

  /** Roles belong to the whole server, so one that is not this team's is never changed. */
  private static void checkRole(Sql sql, String name, boolean reset) throws SQLException {
    boolean exists = sql.number("SELECT 1 FROM pg_roles WHERE rolname = ?", name) > 0;
    if (exists && !reset) {
      throw Problem.of(
          "The server has a role \"%s\" already, which can log in with its own password. To give it a new one, tick \"replace its password\" or add --reset.",
          "サーバーには既にロール「%s」があり、現在のパスワードでログインできます。新しくするには「パスワードを再設定する」を選ぶか、--reset を付けてください。", name);
    }
    if (reset && !(exists && sql.number("SELECT 1 FROM annotator WHERE name = ?", name) > 0)) {
      throw Problem.of(
          "\"%s\" is not an annotator with a role on this server.",
          "「%s」は、このサーバーにロールを持つ作業者ではありません。", name);
    }
  }
}
