package org.ajimi.photos.commands;

import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.neural.worker.Hardware;
import org.ajimi.neural.worker.HardwareOptions;
import org.ajimi.photos.PhotoIndex;
import org.ajimi.photos.PhotoSettings;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=photos index")
@Command(
    description = {
      "Computes a vector for each new photo, and finds the photos nearest to it.%n"
          + "The model is downloaded if need be, and the project remembers the settings.",
      "新しい写真のベクトルを計算し、近い写真を探します。%n必要ならモデルをダウンロードし、設定はプロジェクトに記録します。"
    },
    footer = "  ajimi photos index --model timm/resnet18.a1_in1k")
public final class IndexCommand extends ProjectCommand {
  @Mixin SettingsOptions settings = new SettingsOptions();
  @Mixin HardwareOptions hardware = new HardwareOptions();

  @Override
  protected void run(Project project, Terminal terminal) {
    PhotoSettings wanted = settings.appliedTo(project);
    Hardware chosen = hardware.choose(terminal::message, terminal::progress);
    PhotoIndex index = PhotoIndex.build(new Corpus(project), wanted, chosen, terminal.progress());
    terminal.result(index.json(), index.summary());
  }
}
