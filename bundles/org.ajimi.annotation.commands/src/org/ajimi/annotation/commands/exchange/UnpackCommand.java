package org.ajimi.annotation.commands.exchange;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.annotation.exchange.packages.UnpackResult;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.OperatingSystem;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=campaign unpack")
@Command(
    description = {
      "Makes an annotator's project from a package, or updates it from a newer one.",
      "パッケージから作業者のプロジェクトを作るか、新しいパッケージで更新します。"
    },
    footer = "  ajimi campaign unpack pilot-a.ajimi -p pilot")
public final class UnpackCommand extends CliCommand {
  @Parameters(
      paramLabel = "FILE",
      description = {"The package from the lead.", "責任者から届いたパッケージ。"})
  Path file = Path.of("");

  @Option(
      names = {"-p", "--project"},
      paramLabel = "DIR",
      description = {
        "The project. The default is the current folder if that is one, else one in your own data folder.",
        "プロジェクト。既定は、現在のフォルダーがプロジェクトならそこ、そうでなければユーザーのデータフォルダーの中です。"
      })
  Optional<Path> project = Optional.empty();

  @Override
  protected void run(Terminal terminal) {
    UnpackResult done =
        project
            .or(() -> Optional.of(Path.of("")).filter(Project::existsIn))
            .map(
                folder ->
                    UnpackPackage.into(folder, file, terminal.services(), terminal.progress()))
            .orElseGet(
                () ->
                    UnpackPackage.intoOneOf(
                        OperatingSystem.projects(),
                        file,
                        terminal.services(),
                        terminal.progress()));
    terminal.result(
        Json.object()
            .put("project", done.project().toString())
            .put("campaign", done.campaign())
            .put("annotator", done.annotator())
            .put("items", done.items())
            .put("retired", done.retired())
            .put("state", done.state().key()),
        done.summary());
    if (done.state() == UnpackResult.State.OLDER) {
      terminal.fail();
    }
  }
}
