package org.ajimi.annotation.ui.team;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.ajimi.annotation.CampaignNames;
import org.ajimi.annotation.Campaigns;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.project.Credentials;
import org.ajimi.project.Login;
import org.ajimi.project.MoveWorkDatabase;
import org.ajimi.project.Project;
import org.ajimi.project.Server;
import org.ajimi.project.ServerMembers;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.ListDialog;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.ActionCard;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Connects a project to a team's PostgreSQL server, logs in, and gives annotators their roles. */
public final class ServerDialogs {
  private ServerDialogs() {}

  public static void addCard(Composite parent, CampaignSite context) {
    Optional<Server> server = context.project().server();
    var card =
        new ActionCard(
            parent,
            context.widgets(),
            say("Team server", "チームのサーバー"),
            server
                .map(Server::url)
                .orElse(
                    say("The campaigns are in the project's folder.", "キャンペーンはプロジェクトのフォルダーにあります。")),
            say(
                "On a PostgreSQL server everyone works live, and the database itself keeps each annotator to their own answers.",
                "PostgreSQL サーバーを使うと全員が同時に作業でき、各作業者はデータベース側で自分の回答だけに制限されます。"));
    if (server.isEmpty()) {
      card.addButton(say("Connect…", "接続…"), () -> connect(context.workspace()));
    } else {
      card.addButton(say("Give a login…", "ログインを発行…"), () -> addMember(context))
          .addButton(say("Disconnect…", "切断…"), () -> disconnect(context));
    }
  }

  static void connect(Workspace workspace) {
    Optional<Path> open = workspace.project().map(Project::folder);
    TaskDialog.<Project>open(
        workspace,
        say("Connect to a team server", "チームのサーバーに接続"),
        say("Connect", "接続"),
        fields -> {
          Text url = fields.text(say("Server", "サーバー"), "", "postgresql://user@host/database");
          Text password = fields.password();
          Supplier<Path> folder =
              fields.folder(
                  say("Project folder", "プロジェクトのフォルダー"),
                  open.orElse(Path.of(System.getProperty("user.home"), "ajimi-team")));
          fields.note(
              say(
                  "The first to connect becomes the lead, and their campaigns move to the server. The password is never saved.",
                  "最初に接続した人が責任者になり、そのキャンペーンがサーバーに移ります。パスワードは保存されません。"));
          return () -> {
            Server server = Server.parse(url.getText().strip());
            Optional<Login> login =
                Optional.of(password.getText())
                    .filter(typed -> !typed.isEmpty())
                    .map(typed -> new Login(server.user(), typed));
            Path home = folder.get();
            return progress -> {
              var credentials = new Credentials();
              login.ifPresent(credentials::use);
              MoveWorkDatabase.toServer(home, server, credentials);
              Project project = Project.open(home);
              login.ifPresent(project.credentials()::use);
              return project;
            };
          };
        },
        project -> {
          workspace.show(Optional.of(project));
          workspace.goTo(Workspace.LABEL);
        });
  }

  /** The password lasts until the project is closed. */
  public static void logIn(Workspace workspace, Project project) {
    Server server = project.server().orElseThrow();
    TaskDialog.<List<String>>open(
        workspace,
        say("Log in to %s", "%s にログイン", server.address()),
        say("Log in", "ログイン"),
        fields -> {
          Text user = fields.text(say("User", "ユーザー"), server.user(), "");
          Text password = fields.password();
          password.setFocus();
          return () -> {
            var login = new Login(CampaignNames.normal(user.getText()), password.getText());
            return progress -> {
              project.credentials().use(login);
              return Campaigns.names(project.work());
            };
          };
        },
        names -> workspace.announce(Topics.CAMPAIGNS));
  }

  private static void addMember(CampaignSite context) {
    Project project = context.project();
    TaskDialog.<Login>open(
        context.workspace(),
        say("Give an annotator a login", "作業者のログインを発行"),
        say("Create", "発行"),
        fields -> {
          Supplier<String> who =
              fields.choice(
                  say("Annotator", "作業者"), context.campaign().activeAnnotators(), name -> name);
          BooleanSupplier reset =
              fields.check(say("They have one: replace its password", "発行済みのパスワードを再設定する"));
          Text existing =
              fields.text(
                  say("Existing role", "既存のロール"),
                  "",
                  say("only if the administrator made one for them", "管理者が作成済みの場合のみ"));
          return () -> {
            String name = who.get();
            String role = existing.getText().strip();
            boolean again = reset.getAsBoolean();
            return progress -> {
              if (again) {
                return ServerMembers.resetPassword(project, name);
              }
              if (role.isEmpty()) {
                return ServerMembers.add(project, name);
              }
              ServerMembers.addExisting(project, name, role);
              return new Login(role, say("(the role's own password)", "（ロールの現在のパスワード）"));
            };
          };
        },
        member ->
            ListDialog.open(
                context.workspace(),
                say("The login of %s", "%s のログイン", member.user()),
                say(
                    "They enter this server and password under File > Connect to a Team Server. The password is not shown again.",
                    "「ファイル > チームのサーバーに接続」でこのサーバーとパスワードを入力します。パスワードは再表示できません。"),
                List.of(project.server().orElseThrow().as(member.user()).url(), member.password()),
                Optional.empty()));
  }

  private static void disconnect(CampaignSite context) {
    Project project = context.project();
    TaskDialog.<Path>open(
        context.workspace(),
        say("Disconnect from the server", "サーバーから切断"),
        say("Disconnect", "切断"),
        fields -> {
          fields.note(
              say(
                  "The project gets a copy of everything on the server. Later answers there will not reach it.",
                  "サーバー上の内容をプロジェクトに複製します。今後サーバーに届く回答は反映されません。"));
          return () ->
              progress -> {
                MoveWorkDatabase.fromServer(project);
                return project.folder();
              };
        },
        folder -> context.workspace().open(folder, () -> {}));
  }
}
