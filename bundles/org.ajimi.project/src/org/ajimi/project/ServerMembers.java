package org.ajimi.project;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Optional;
import org.ajimi.core.Problem;

/**
 * The roles that a project's annotators log in with. Roles belong to the whole server, so one that
 * this project did not create is never changed.
 */
public final class ServerMembers {
  private static final String MAY_CREATE_ROLES =
      "SELECT 1 FROM pg_roles WHERE rolname = current_user AND (rolcreaterole OR rolsuper)";
  private static final String MEMBERS = " FROM member JOIN pg_roles r ON r.oid = role";

  /** PostgreSQL cuts a role's name at this length. */
  private static final int MAX_BYTES = 63;

  private ServerMembers() {}

  /** Creates a role, under the annotator's name unless the server has one of that name. */
  public static Login add(Project project, String name) {
    String password = newPassword();
    return asLead(project)
        .write(
            sql -> {
              checkMayCreateRoles(sql);
              checkIsNew(sql, name);
              var login = new Login(freeRole(sql, name), password);
              setPassword(sql, "CREATE ROLE %I LOGIN PASSWORD %L", login);
              admit(sql, name, login.user(), true);
              return login;
            });
  }

  /** Lets in a role that the administrator or another project created. It keeps its password. */
  public static void addExisting(Project project, String name, String role) {
    asLead(project)
        .write(
            sql -> {
              checkIsNew(sql, name);
              if (sql.number("SELECT 1 FROM pg_roles WHERE rolname = ? AND rolcanlogin", role)
                  == 0) {
                throw Problem.of(
                    "The server has no role \"%s\" that can log in.",
                    "サーバーに、ログインできるロール「%s」はありません。", role);
              }
              Optional<String> other =
                  sql.text("SELECT name" + MEMBERS + " WHERE rolname = ?", role);
              if (other.isPresent()) {
                throw Problem.of(
                    "The role \"%s\" is that of %s already.",
                    "ロール「%s」は既に %s が使っています。", role, other.get());
              }
              return admit(sql, name, role, false);
            });
  }

  public static Login resetPassword(Project project, String name) {
    String password = newPassword();
    return asLead(project)
        .write(
            sql -> {
              checkMayCreateRoles(sql);
              String role =
                  sql.text("SELECT rolname" + MEMBERS + " WHERE name = ? AND created", name)
                      .orElseThrow(
                          () ->
                              Problem.of(
                                  "This project has created no role for \"%s\", so it cannot change their password. Give them a login (ajimi team add-member %1$s) or, if they use a role from elsewhere, ask the server's administrator.",
                                  "このプロジェクトは「%s」のロールを作成していないため、パスワードは変更できません。ログインを発行する（ajimi team add-member %1$s）か、ほかで作られたロールならサーバーの管理者に依頼してください。",
                                  name));
              var login = new Login(role, password);
              setPassword(sql, "ALTER ROLE %I PASSWORD %L", login);
              return login;
            });
  }

  /** 120 random bits, as 30 hexadecimal digits. */
  private static String newPassword() {
    byte[] bits = new byte[15];
    new SecureRandom().nextBytes(bits);
    return HexFormat.of().formatHex(bits);
  }

  private static Database asLead(Project project) {
    ServerStatus.serverOf(project);
    if (project.work().restrictedTo().isPresent()) {
      throw Problem.of("Only a lead can do this.", "これを行えるのは責任者だけです。");
    }
    return project.work();
  }

  private static void checkMayCreateRoles(Sql sql) throws SQLException {
    if (sql.number(MAY_CREATE_ROLES) == 0) {
      throw Problem.of(
          "Your role lacks CREATEROLE. Have the server's administrator create the role or change its password, and name a new one as the existing role (--role).",
          "あなたのロールには CREATEROLE 権限がありません。ロールの作成やパスワードの変更はサーバーの管理者に依頼し、作成されたロールを既存のロール（--role）として指定してください。");
    }
  }

  private static void checkIsNew(Sql sql, String name) throws SQLException {
    if (sql.number("SELECT 1" + MEMBERS + " WHERE name = ?", name) > 0) {
      throw Problem.of(
          "%s has a login already. To give it a new password, tick \"replace its password\" or add --reset.",
          "%s のログインは発行済みです。パスワードを新しくするには「パスワードを再設定する」を選ぶか、--reset を付けてください。", name);
    }
  }

  private static String freeRole(Sql sql, String name) throws SQLException {
    String role = name;
    for (int number = 2; isTaken(sql, role); number++) {
      role = name + "_" + number;
      if (role.startsWith("pg_") || role.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
        role = "annotator_" + number;
      }
    }
    return role;
  }

  private static boolean isTaken(Sql sql, String role) throws SQLException {
    return role.matches("public|none|pg_.*")
        || sql.number("SELECT 1 FROM pg_roles WHERE rolname = ?", role) > 0;
  }

  private static int admit(Sql sql, String name, String role, boolean created) throws SQLException {
    return sql.update("CALL admit(?, to_regrole(quote_ident(?)), ?)", name, role, created);
  }

  /**
   * The password is hashed here, so the server never sees it. These statements take no parameters,
   * so its format() does the quoting.
   */
  private static void setPassword(Sql sql, String statement, Login login) throws SQLException {
    String query = "SELECT format(?, ?::TEXT, ?::TEXT)";
    String verifier = Postgres.verifier(login.password());
    sql.script(sql.text(query, statement, login.user(), verifier).orElseThrow());
  }
}
