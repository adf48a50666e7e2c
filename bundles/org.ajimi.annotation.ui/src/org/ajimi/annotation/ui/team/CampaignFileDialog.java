package org.ajimi.annotation.ui.team;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.ItemFacts;
import org.ajimi.annotation.setup.ItemTableReader;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.project.Project;
import org.ajimi.ui.Workspace;
import org.ajimi.ui.items.CampaignDialog;
import org.ajimi.ui.widgets.FileDialogs;
import org.eclipse.swt.widgets.Text;

/** Starts a campaign from a form and a table of items. */
public final class CampaignFileDialog {
  private CampaignFileDialog() {}

  public static void open(Workspace workspace, Project project) {
    CampaignDialog.open(
        workspace,
        new Corpus(project),
        fields -> {
          Text form =
              fields.path(
                  say("Form", "フォーム"),
                  FormSource.DUPLICATES,
                  String.join(", ", FormSource.BUILT_IN),
                  shell -> FileDialogs.files(shell, "*.form", false).stream().findFirst());
          var items =
              fields.requiredFile(
                  say("Items", "項目"),
                  say(
                      "a table of recipe and original, or recipe, system and text",
                      "recipe と original、または recipe・system・text の表"),
                  FileDialogs.TABLES);
          return seed ->
              fromFile(project, workspace.services(), form.getText().strip(), items.get());
        });
  }

  private static Function<Progress, CampaignDialog.Content> fromFile(
      Project project, Services services, String formName, Path file) {
    return progress -> {
      FormSource form = new ProjectForms(project).open(formName);
      return new CampaignDialog.Content(
          form,
          ItemTableReader.read(Map.of(ItemFacts.Role.SHARED, file), form, services, progress),
          String.valueOf(file.getFileName()));
    };
  }
}
