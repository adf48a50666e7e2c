package org.ajimi.annotation.commands.storage;

import static org.ajimi.core.Language.say;

import java.io.Console;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.project.Project;
import org.ajimi.purge.ProjectPurge;
import org.ajimi.purge.PurgePlan;
import org.ajimi.purge.PurgeResult;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=purge")
@Command(
    description = {
      "Deletes recipe text and photos from the project's store, and keeps ids and labels. It lists what would go and your files that it leaves, and asks.",
      "プロジェクトの保存データからレシピの本文と写真を消去し、ID とラベルを残します。対象と残すファイルを一覧してから確認します。"
    },
    footer = {"  ajimi purge --dry-run", "  ajimi purge --yes --delete recipes.csv"})
public final class PurgeCommand extends ProjectCommand {
  @ArgGroup Confirmation confirmation = new Confirmation();

  @Option(
      names = "--delete",
      arity = "1..*",
      paramLabel = "FILE",
      description = {
        "Delete this file of yours too. It must lie in the project's folder. Repeat it for several.",
        "プロジェクトのフォルダーにあるこのファイルも削除します。繰り返し指定できます。"
      })
  List<Path> chosen = new ArrayList<>();

  static final class Confirmation {
    @Option(
        names = {"-y", "--yes"},
        description = {"Purge without asking. It cannot be undone.", "確認せずに消去します。元には戻せません。"})
    boolean yes;

    @Option(
        names = "--dry-run",
        description = {"Only list what would go.", "対象を一覧するだけにします。"})
    boolean dryRun;
  }

  @Override
  protected void run(Project project, Terminal terminal) {
    PurgePlan plan =
        ProjectPurge.plan(project, terminal.services(), terminal.progress()).deleting(chosen);
    Console console = Boolean.getBoolean("ajimi.terminal") ? System.console() : null;
    if (!confirmation.yes && (confirmation.dryRun || plan.isClean() || console == null)) {
      terminal.result(plan.json(), plan.text());
      if (!confirmation.dryRun && !plan.isClean()) {
        decline(terminal);
      }
      return;
    }
    terminal.message(plan.text() + "\n");
    if (confirmation.yes || console != null && agrees(console)) {
      purge(project, plan, terminal);
    } else {
      decline(terminal);
    }
  }

  private static void purge(Project project, PurgePlan plan, Terminal terminal) {
    PurgeResult result =
        ProjectPurge.run(
            project, plan, terminal.services(), Clock.systemUTC(), terminal.progress());
    terminal.result(result.json(), result.outcome());
    if (!plan.deletable().isEmpty()) {
      terminal.message(
          say(
              "To delete one of your files: ajimi purge --delete FILE",
              "残したファイルを削除するには: ajimi purge --delete FILE"));
    }
    if (!result.finished()) {
      terminal.fail();
    }
  }

  private static boolean agrees(Console console) {
    String answer =
        console.readLine(
            say("This cannot be undone. Type yes to purge: ", "元には戻せません。消去するには yes と入力してください: "));
    return answer != null && answer.strip().matches("(?i)yes|ｙｅｓ|はい");
  }

  /** A script must not take a listing for a purge. */
  private static void decline(Terminal terminal) {
    terminal.message(
        say("Nothing was deleted. Add --yes to purge.", "何も削除していません。消去するには --yes を付けてください。"));
    terminal.fail();
  }
}
