package org.ajimi.annotation.ui.team;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.ajimi.core.Problem;
import org.ajimi.project.Project;
import org.ajimi.purge.ProjectPurge;
import org.ajimi.purge.PurgePlan;
import org.ajimi.purge.PurgeResult;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.WidgetFactory;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.dialogs.MessageDialog;

/** Shows what a purge would take, and purges once the user has agreed. */
public final class PurgeDialog {
  private static final int LIST_HEIGHT = 280;
  private static final int FILES_HEIGHT = 130;
  private static final int MESSAGE_LINES = 24;

  @CanExecute
  boolean isEnabled(Workspace workspace) {
    return workspace.project().isPresent();
  }

  @Execute
  void run(Workspace workspace) {
    Project project = workspace.project().orElseThrow();
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Looking through the project", "プロジェクトを確認中"),
            progress -> ProjectPurge.plan(project, workspace.services(), progress),
            plan -> ask(workspace, project, plan));
  }

  private static void ask(Workspace workspace, Project project, PurgePlan plan) {
    TaskDialog.<PurgeResult>open(
        workspace,
        title(),
        say("Purge", "消去する"),
        fields -> {
          fields.area("", plan.text(), LIST_HEIGHT).setEditable(false);
          Supplier<List<Path>> chosen =
              DeletableFiles.offer(fields, workspace.widgets(), plan, FILES_HEIGHT);
          BooleanSupplier agreed =
              fields.check(say("I understand that this cannot be undone", "元に戻せないことを理解しました"));
          return () -> {
            if (!agreed.getAsBoolean()) {
              throw Problem.of("Tick the box to purge.", "消去するにはチェックを入れてください。");
            }
            List<Path> files = chosen.get();
            return progress ->
                ProjectPurge.run(
                    project,
                    plan.deleting(files),
                    workspace.services(),
                    Clock.systemUTC(),
                    progress);
          };
        },
        result -> reopen(workspace, project, result));
  }

  /** No view may go on showing, or caching, what it had read. */
  private static void reopen(Workspace workspace, Project project, PurgeResult result) {
    workspace.show(Optional.empty());
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Closing", "閉じています"),
            progress -> {
              project.close();
              Project reopened = Project.open(project.folder());
              project.credentials().login().ifPresent(reopened.credentials()::use);
              return reopened;
            },
            reopened -> {
              workspace.show(Optional.of(reopened));
              report(workspace, result);
            });
  }

  private static void report(Workspace workspace, PurgeResult result) {
    if (result.leftNothing()) {
      workspace.showStatus(result.outcome());
      return;
    }
    new MessageDialog(
            workspace.shell(),
            title(),
            null,
            WidgetFactory.escapeMnemonics(shortened(result.outcome())),
            MessageDialog.WARNING,
            0,
            say("Close", "閉じる"))
        .open();
  }

  /** A message dialog does not scroll. */
  private static String shortened(String text) {
    return text.lines().count() <= MESSAGE_LINES
        ? text
        : text.lines().limit(MESSAGE_LINES).collect(Collectors.joining("\n"))
            + say("\n… Open the purge again for the whole list.", "\n… 一覧の続きは、もう一度消去を開くと確認できます。");
  }

  private static String title() {
    return say("Purge recipe text and photos", "レシピの本文と写真を消去");
  }
}
