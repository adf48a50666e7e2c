package org.ajimi.project;

import static org.ajimi.core.Language.say;

import java.sql.SQLException;
import java.util.List;
import org.ajimi.core.Problem;

/**
 * A project's server, as the one who is logged in sees it.
 *
 * @param server with that person's role as its user
 * @param version PostgreSQL's
 * @param members the annotators of the campaigns that they may see
 */
public record ServerStatus(
    Server server,
    boolean lead,
    String version,
    boolean encrypted,
    List<String> campaigns,
    List<Member> members) {

  /** An annotator, and whether they have a role in this project. */
  public record Member(String name, boolean canLogIn) {}

  public static ServerStatus of(Project project) {
    return of(project.credentials().appliedTo(serverOf(project)), project.work());
  }

  static Server serverOf(Project project) {
    return project
        .server()
        .orElseThrow(
            () ->
                Problem.of(
                    "The project uses no server. Run 'ajimi team connect URL' first.",
                    "このプロジェクトはサーバーを使っていません。先に ajimi team connect URL を実行してください。"));
  }

  static ServerStatus of(Server server, Database database) {
    boolean lead = database.restrictedTo().isEmpty();
    return database.read(
        sql ->
            new ServerStatus(
                server,
                lead,
                sql.text("SHOW server_version").orElseThrow(),
                isEncrypted(sql, server),
                sql.texts("SELECT name FROM campaign ORDER BY name"),
                sql.list(
                    "SELECT DISTINCT name, rolname IS NOT NULL FROM annotator LEFT JOIN member USING (name)"
                        + " LEFT JOIN pg_roles r ON r.oid = role AND rolcanlogin ORDER BY name",
                    row -> new Member(row.getString(1), row.getBoolean(2)))));
  }

  /** Behind a pooler, the server knows only its own connection to that. */
  private static boolean isEncrypted(Sql sql, Server server) throws SQLException {
    String direct =
        "SELECT 1 FROM pg_stat_ssl WHERE ssl AND pid = pg_backend_pid() AND inet_server_port() = ?";
    return server.sslMode().matches("require|verify-.*") || sql.number(direct, server.port()) > 0;
  }

  public String summary() {
    return say(
        "Connected to %s as %s (%s), %s. Campaigns: [%s].",
        "%s に %s（%s）として接続しています。%s。キャンペーン: [%s]。",
        server.address(),
        server.user(),
        lead ? say("a lead", "責任者") : say("an annotator", "作業者"),
        encrypted ? say("over TLS", "TLS あり") : say("without TLS", "TLS なし"),
        String.join(", ", campaigns));
  }
}
