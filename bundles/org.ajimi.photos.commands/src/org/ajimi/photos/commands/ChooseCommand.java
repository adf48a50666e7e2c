package org.ajimi.photos.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.photos.PhotoSettings;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=photos choose")
@Command(
    description = {
      "Chooses how photos are compared, and computes nothing yet.%n"
          + "From then on, pairs get the vectors that they need when they are measured.",
      "写真の比べ方を選びます。計算はまだしません。%n以後、ペアを測るときに必要なベクトルを計算します。"
    },
    footer = "  ajimi photos choose --model timm/resnet18.a1_in1k --placeholder-from 20")
public final class ChooseCommand extends ProjectCommand {
  @Mixin SettingsOptions settings = new SettingsOptions();

  @Override
  protected void run(Project project, Terminal terminal) {
    PhotoSettings chosen = settings.appliedTo(project).choose(project, terminal.progress());
    terminal.result(chosen.json(), chosen.summary());
  }
}
