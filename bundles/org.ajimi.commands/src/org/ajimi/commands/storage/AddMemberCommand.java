package org.ajimi.commands.storage;

import static org.ajimi.core.Language.say;

import org.ajimi.annotation.Names;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.project.Login;
import org.ajimi.project.Members;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=team add-member")
@Command(
    description = {
      "Creates an annotator's role on the server, and prints its password once.",
      "サーバーに作業者のロールを作り、パスワードを一度だけ表示します。"
    },
    footer = "  ajimi team add-member a")
public final class AddMemberCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "NAME",
      description = {"Their name in the campaigns.", "キャンペーンでの名前。"})
  String name = "";

  @Option(
      names = "--reset",
      description = {"Give an existing annotator's role a new password.", "既存の作業者のパスワードを作り直します。"})
  boolean reset;

  @Override
  protected void run(Project project, Terminal terminal) {
    var member = new Login(Names.checked(name), Members.newPassword());
    if (reset) {
      Members.resetPassword(project, member);
    } else {
      Members.add(project, member);
    }
    String url = project.server().orElseThrow().as(member.user()).url();
    terminal.result(
        Json.object().put("name", member.user()).put("url", url).put("password", member.password()),
        say(
            "%s joins with: ajimi team connect '%s' -p DIR%nTheir password, which is not shown again: %s",
            "%s の参加方法: ajimi team connect '%s' -p DIR%nパスワード（再表示できません）: %s",
            member.user(),
            url,
            member.password()));
  }
}
