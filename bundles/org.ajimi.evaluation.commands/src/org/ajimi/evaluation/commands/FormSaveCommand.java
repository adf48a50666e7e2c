package org.ajimi.evaluation.commands;

import org.ajimi.annotation.FormSource;
import org.ajimi.annotation.FormTypes;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.evaluation.forms.ProjectForms;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=form save")
@Command(
    description = {
      "Keeps a form in the project, as a new version if its own is in use.",
      "フォームをプロジェクトに保存します。使用中なら新しい版になります。"
    },
    footer = "  ajimi form save mine.form")
public final class FormSaveCommand extends ProjectCommand {
  @Parameters(
      paramLabel = "FILE",
      description = {
        "The form. For mine.form, the guideline is mine.en.md and mine.ja.md beside it.",
        "フォーム。mine.form のガイドラインは、隣の mine.en.md と mine.ja.md です。"
      })
  String file = "";

  @Override
  protected void run(Project project, Terminal terminal) {
    ProjectForms.Saved saved =
        new ProjectForms(project)
            .save(FormSource.named(file), FormTypes.installed(terminal.services()));
    terminal.result(
        Json.object()
            .put("form", saved.name())
            .put("file", saved.file().toString())
            .put("new_version", saved.newVersion()),
        saved.summary());
  }
}
