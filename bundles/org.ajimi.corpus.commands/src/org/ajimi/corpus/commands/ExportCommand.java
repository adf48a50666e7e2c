package org.ajimi.corpus.commands;

import java.nio.file.Path;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.ExportRecipes;
import org.ajimi.dictionary.ingredients.parsing.ParsedExport;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=export")
@Command(
    description = {"Writes every recipe, as imported.", "すべてのレシピを、取り込んだままの形で書き出します。"},
    footer = "  ajimi export --out recipes.jsonl")
public final class ExportCommand extends ProjectCommand {
  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = {"A .jsonl, .csv, .tsv or .xlsx file.", ".jsonl、.csv、.tsv、.xlsx のファイル。"})
  Path out = Path.of("");

  @Option(
      names = "--parsed",
      description = {
        "Add each ingredient's name, quantity, unit and grams. A table then has a row for each ingredient.",
        "材料ごとの名前、数量、単位、グラム数を加えます。表では材料 1 つが 1 行になります。"
      })
  boolean parsed;

  @Override
  protected void run(Project project, Terminal terminal) {
    var corpus = new Corpus(project);
    terminal.wrote(
        out,
        parsed
            ? new ParsedExport(corpus).all(out, terminal.progress())
            : ExportRecipes.all(corpus, out, terminal.progress()));
  }
}
