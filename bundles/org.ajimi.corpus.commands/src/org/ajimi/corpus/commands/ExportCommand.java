package org.ajimi.corpus.commands;

import static org.ajimi.core.Language.say;

import java.nio.file.Path;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.ExportRecipes;
import org.ajimi.detector.cleaning.CleanCorpus;
import org.ajimi.dictionary.ingredients.parsing.ParsedExport;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=export")
@Command(
    description = {
      "Writes the recipes as imported: all, or all but the copies.",
      "レシピを取り込んだままの形で書き出します。重複を除くこともできます。"
    },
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

  @Option(
      names = "--clean",
      description = {
        "Leave out the copies: those that --drop names, and those that people have accepted.",
        "重複を除きます。--drop で指定したものと、人が確定したものが対象です。"
      })
  boolean clean;

  @Mixin CleanOptions cleaning = new CleanOptions();

  @Override
  protected void run(Project project, Terminal terminal) {
    var corpus = new Corpus(project);
    if (clean) {
      cleaning.check(out);
      String review =
          say(
              "Review them in Duplicates > Groups, or with 'ajimi duplicates groups'.",
              "「重複 > グループ」か ajimi duplicates groups で確認できます。");
      CleanCorpus kept = cleaning.clean(corpus, terminal);
      long rows =
          parsed
              ? new ParsedExport(corpus).some(kept.staying(), out, terminal.progress())
              : kept.write(out, terminal.progress());
      terminal.wrote(out, rows, CleanOptions.report(kept, review, terminal));
    } else if (cleaning.areGiven()) {
      throw Problem.of(
          "--drop, --removed and --detector need --clean.",
          "--drop・--removed・--detector には --clean が必要です。");
    } else {
      terminal.wrote(
          out,
          parsed
              ? new ParsedExport(corpus).all(out, terminal.progress())
              : ExportRecipes.all(corpus, out, terminal.progress()));
    }
  }
}
