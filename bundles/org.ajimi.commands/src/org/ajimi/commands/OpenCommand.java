package org.ajimi.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.annotation.exchange.packages.UnpackPackage;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.Workbench;
import org.ajimi.core.OperatingSystem;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.project.Project;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=open")
@Command(
    description = {"Opens the workbench. 'ajimi' alone does too.", "ウィンドウを開きます。ajimi だけでも開きます。"},
    footer = "  ajimi open my-project")
public final class OpenCommand extends CliCommand {
  @Reference(cardinality = ReferenceCardinality.OPTIONAL)
  volatile @Nullable Workbench workbench;

  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = {"The project to show, or a package to label.", "開くプロジェクト、またはラベルを付けるパッケージ。"})
  Optional<Path> folder = Optional.empty();

  @Override
  protected void run(Terminal terminal) {
    folder
        .filter(named -> !Files.isRegularFile(named))
        .ifPresent(named -> Project.open(named).close());
    Workbench window = workbench;
    if (window == null || !window.canOpen()) {
      throw Problem.of(
          "There is no display to open the workbench on. 'ajimi --help' lists the commands.",
          "ワークベンチを表示するディスプレイがありません。コマンドの一覧は 'ajimi --help' で確認できます。");
    }
    window.open(
        folder
            .map(
                named ->
                    Files.isRegularFile(named)
                        ? UnpackPackage.intoOneOf(
                                OperatingSystem.projects(),
                                named,
                                terminal.services(),
                                Progress.NONE)
                            .project()
                        : named)
            .or(() -> Optional.of(Path.of("")).filter(Project::existsIn)));
  }
}
