package org.ajimi.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import org.ajimi.sample.Sample;
import org.ajimi.ui.widgets.Choosers;
import org.ajimi.ui.widgets.EmptyState;
import org.ajimi.ui.widgets.Kit;
import org.eclipse.swt.widgets.Composite;

/** What every perspective shows while no project is open. */
public final class Welcome {
  private Welcome() {}

  static void fill(Composite parent, Workspace workspace) {
    Kit kit = workspace.kit();
    var page =
        new EmptyState(
            parent,
            kit,
            say("Welcome to Ajimi", "Ajimi へようこそ"),
            say(
                "Import recipes, find the copies, label the pairs and measure agreement.",
                "レシピを取り込み、重複を見つけ、ペアにラベルを付けて、一致度を測ります。"));
    page.offer(say("Import recipes…", "レシピを取り込む…"), () -> workspace.execute("import"));
    page.offer(say("Open a project…", "プロジェクトを開く…"), () -> chooseProject(workspace));
    page.offer(say("Open a package…", "パッケージを開く…"), () -> workspace.execute("package"));
    page.offer(say("Join a team…", "チームに参加…"), () -> workspace.execute("connect"));
    page.offer(say("Try the sample", "サンプルを試す"), () -> openSample(workspace));
    for (Path recent : workspace.settings().recentProjects()) {
      page.link(recent.toString(), () -> workspace.open(recent, () -> {}));
    }
  }

  public static void chooseProject(Workspace workspace) {
    Choosers.folder(workspace.shell(), say("Open a project", "プロジェクトを開く"))
        .ifPresent(folder -> workspace.open(folder, () -> {}));
  }

  public static void openSample(Workspace workspace) {
    Path folder = Path.of(System.getProperty("user.home"), "ajimi-demo");
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Building the sample", "サンプルを作成中"),
            progress -> {
              Sample.build(folder, Clock.systemUTC(), progress);
              return folder;
            },
            built -> workspace.open(built, () -> {}));
  }
}
