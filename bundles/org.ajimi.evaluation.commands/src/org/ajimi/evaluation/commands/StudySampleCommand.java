package org.ajimi.evaluation.commands;

import java.nio.file.Path;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.evaluation.study.DrawnRecipes;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=study sample")
@Command(
    description = {
      "Draws recipes that no run trained on and no study has, for systems to write for.",
      "タイトルや作り方を生成させるレシピを、学習にも調査にも未使用のものから抽出します。"
    },
    footer = "  ajimi study sample --exclude training.csv --out recipes.jsonl")
public final class StudySampleCommand extends TableCommand {
  @Mixin DrawOptions options = new DrawOptions();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    DrawnRecipes drawn = options.draw().fromCorpus(new Corpus(project), terminal.progress());
    terminal.rows(drawn.table(), file, drawn.summary());
  }
}
