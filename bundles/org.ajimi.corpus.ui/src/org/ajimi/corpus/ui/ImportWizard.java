package org.ajimi.corpus.ui;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.duplicates.ScanCorpus;
import org.ajimi.project.Project;
import org.ajimi.ui.ExportDialogs;
import org.ajimi.ui.Topics;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.dialogs.ListDialog;
import org.ajimi.ui.support.BackgroundJobs;
import org.eclipse.jface.wizard.Wizard;

/** Chooses files, previews how their columns are read, and starts the import in the background. */
final class ImportWizard extends Wizard {
  private final Workspace workspace;
  private final FilesPage files;
  private final ColumnsPage columns;

  ImportWizard(Workspace workspace) {
    this.workspace = workspace;
    files = new FilesPage(workspace);
    columns = new ColumnsPage(workspace, files::request);
    setWindowTitle(say("Import recipes", "レシピを取り込む"));
    addPage(files);
    addPage(columns);
  }

  @Override
  public boolean canFinish() {
    return getContainer().getCurrentPage() == columns && columns.isPageComplete();
  }

  @Override
  public boolean performFinish() {
    ImportPlan plan = columns.plan();
    Optional<Project> open = workspace.project();
    if (open.isPresent()) {
      start(open.get(), plan);
      return true;
    }
    Path folder = files.projectFolder();
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Creating the project", "プロジェクトを作成中"),
            progress -> {
              plan.checked();
              return Project.openOrCreate(folder);
            },
            project -> {
              workspace.show(Optional.of(project));
              start(project, plan);
            });
    return true;
  }

  private void start(Project project, ImportPlan plan) {
    List<String> notes = new ArrayList<>();
    workspace.showView(Workspace.RECIPES_VIEW);
    workspace
        .jobs()
        .run(
            workspace.shell(),
            say("Importing", "取り込み中"),
            progress -> ImportRecipes.run(new Corpus(project), plan, progress, notes::add),
            result -> {
              if (result.added() > 0) {
                workspace.setAnnotatorOnly(false);
              }
              workspace.announce(Topics.CORPUS);
              workspace.showStatus((result.summary() + " " + String.join(" ", notes)).strip());
              workspace
                  .jobs()
                  .run(
                      workspace.shell(),
                      say("Preparing scans", "スキャンを準備中"),
                      progress -> {
                        ScanCorpus.prepareAfter(result, new Corpus(project), progress);
                        return result;
                      },
                      prepared -> {});
              if (result.rejected() > 0) {
                showRejected(result, plan.request().paths());
              }
            },
            failure -> {
              workspace.announce(Topics.CORPUS);
              workspace.showStatus(
                  say(
                      "The import stopped. What it had read is kept, and importing again adds the rest.",
                      "取り込みを中断しました。読み込み済みの分は残っており、再度取り込むと残りが追加されます。"));
              BackgroundJobs.report(workspace.shell(), failure);
            });
  }

  private void showRejected(ImportResult result, List<Path> inputs) {
    ListDialog.open(
        workspace,
        say("Some rows were rejected", "取り込めなかった行があります"),
        result.summary(),
        result.problems(),
        Optional.of(
            () ->
                ExportDialogs.table(
                    workspace, "rejected", inputs, (file, p) -> result.writeProblems(file))));
  }
}
