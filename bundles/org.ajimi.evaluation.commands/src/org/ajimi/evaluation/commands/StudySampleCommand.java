package org.ajimi.evaluation.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.OutOption;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=study sample")
@Command(
    description = {
      "Draws recipes outside the training set, for systems to write titles or steps for.",
      "タイトルや作り方を生成させるレシピを、学習データの外から抽出します。"
    },
    footer = "  ajimi study sample --exclude training.csv --out recipes.jsonl")
public final class StudySampleCommand extends ProjectCommand {
  @Mixin DrawOptions options = new DrawOptions();
  @Mixin OutOption out = new OutOption();

  @Override
  protected void run(Project project, Terminal terminal) {
    Optional<Path> file = out.checked();
    terminal.rows(options.draw().fromCorpus(new Corpus(project), terminal.progress()), file, "");
  }
}
