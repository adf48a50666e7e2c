package org.ajimi.annotation.ui.team;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.ajimi.annotation.ui.CampaignSite;
import org.ajimi.annotation.ui.LocalTimeText;
import org.ajimi.project.BackupRestorer;
import org.ajimi.project.Backups;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.TaskDialog;
import org.ajimi.ui.widgets.ActionCard;
import org.ajimi.ui.widgets.FileDialogs;
import org.ajimi.ui.widgets.TypedInput;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Takes a backup, and restores one into a new folder. */
public final class BackupDialogs {
  private BackupDialogs() {}

  public static void addCard(Composite parent, CampaignSite context) {
    Backups backups = context.project().backups();
    new ActionCard(
            parent,
            context.widgets(),
            say("Backups", "バックアップ"),
            backups.list().stream()
                .findFirst()
                .map(
                    latest ->
                        say(
                            "The latest is from %s.",
                            "最新: %s", LocalTimeText.local(latest.taken())))
                .orElse(say("None yet.", "まだありません。")),
            say(
                "Campaigns and answers are backed up into the project's folder as you work. Copy that folder to another disk now and then.",
                "キャンペーンと回答は、作業中にプロジェクトのフォルダーへ自動でバックアップされます。ときどき別のディスクにも複製してください。"))
        .addButton(
            say("Back up now", "今すぐバックアップ"),
            () ->
                context
                    .workspace()
                    .jobs()
                    .run(
                        context.body(),
                        say("Backing up", "バックアップ中"),
                        progress -> backups.take(),
                        taken ->
                            context.changed(
                                say("Backed up to %s.", "%s にバックアップしました。", taken.file()))))
        .addButton(say("Restore…", "復元…"), () -> restore(context.workspace()));
  }

  public static void restore(Workspace workspace) {
    Optional<Project> open = workspace.project();
    TaskDialog.<Path>open(
        workspace,
        say("Restore a backup", "バックアップから復元"),
        say("Restore", "復元"),
        fields -> {
          Text file =
              fields.path(
                  say("Backup", "バックアップ"),
                  open.flatMap(project -> project.backups().list().stream().findFirst())
                      .map(latest -> latest.file().toString())
                      .orElse(""),
                  "",
                  shell -> FileDialogs.files(shell, "*.zip", false).stream().findFirst());
          Supplier<Path> folder =
              fields.folder(
                  say("Into an empty folder", "復元先（空のフォルダー）"),
                  Path.of(
                      open.map(Project::folder)
                              .orElse(Path.of(System.getProperty("user.home"), "ajimi"))
                          + "-restored"));
          fields.note(
              say(
                  "A backup holds no corpus; import that again if you need it.",
                  "コーパスは含まれないので、必要なら取り込み直してください。"));
          return () -> {
            Path backup = TypedInput.requiredPath(say("Backup", "バックアップ"), file.getText());
            Path home = folder.get();
            return progress -> {
              BackupRestorer.run(backup, home);
              return home;
            };
          };
        },
        home ->
            workspace.open(
                home,
                () -> {
                  workspace.goTo(Workspace.LABEL);
                  workspace.showStatus(say("Restored into %s.", "%s に復元しました。", home));
                }));
  }
}
