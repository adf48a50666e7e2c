package org.ajimi.corpus.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ReadingOptions;
import org.ajimi.cli.Terminal;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportRecipes;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.detector.cleaning.CleanCorpus;
import org.ajimi.detector.cleaning.ScratchProject;
import org.ajimi.detector.families.DropLevel;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A row that is rejected makes the exit code 1, as in an import. */
@Component(service = CliCommand.class, property = CliCommand.NAME + "=dedupe")
@Command(
    description = {
      "Writes the recipes of some files without their copies. It needs no project and no labels.",
      "ファイルのレシピから重複を除いて書き出します。プロジェクトもラベルも不要です。"
    },
    footer = "  ajimi dedupe recipes.csv --out clean.csv --removed removed.csv")
public final class DedupeCommand extends CliCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = {
        "Files or folders, in any format that 'import' reads.",
        "ファイルかフォルダー。import が読める形式ならどれでも使えます。"
      })
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = {"A .jsonl, .csv, .tsv or .xlsx file.", ".jsonl、.csv、.tsv、.xlsx のファイル。"})
  Path out = Path.of("");

  @Mixin CleanOptions cleaning = new CleanOptions();
  @Mixin ReadingOptions reading = new ReadingOptions();

  @Override
  protected void run(Terminal terminal) {
    cleaning.check(out);
    ImportPlan plan = reading.plan(paths, false, terminal).checked();
    plan.describe().forEach(terminal::message);
    try (var scratch = ScratchProject.create()) {
      var corpus = new Corpus(scratch.project());
      ImportResult read = ImportRecipes.run(corpus, plan, terminal.progress(), terminal::message);
      reading.reportRejected(read, terminal);
      if (read.added() == 0 && read.rejected() > 0) {
        throw Problem.of(
            "No row could be read, so nothing was written.", "読み込めた行がないため、何も書き出していません。");
      }
      String review =
          say(
              "To review them, import the files and open Duplicates > Groups.",
              "確認するには、ファイルを取り込んで「重複 > グループ」を開いてください。");
      boolean exact = cleaning.level() == DropLevel.EXACT;
      CleanCorpus clean =
          exact ? cleaning.cleanIdentical(corpus, terminal) : cleaning.clean(corpus, terminal);
      int rows = clean.write(out, terminal.progress());
      ObjectNode figures = CleanOptions.report(clean, review, terminal);
      if (exact) {
        figures.putNull("partial_kept");
        terminal.message(
            say(
                "Only identical recipes were sought. --drop partial drops edited and reworded copies too.",
                "探したのは内容が同一のレシピだけです。--drop partial を付けると、手を加えたり言い換えたりした重複も除きます。"));
      }
      if (read.unchanged() > 0) {
        terminal.message(
            say(
                "Rows that repeat an earlier one, id and all, and were left out too: %,d.",
                "ID まで先の行と同じため、あわせて除いた行: %,d 行。", read.unchanged()));
      }
      if (read.rejected() > 0) {
        terminal.message(
            say(
                "Rows that were rejected, and are missing from %s: %,d.",
                "読み込めず、%s に含まれていない行: %,d 行。", out, read.rejected()));
      }
      figures.put("read", read.read()).put("repeated", read.unchanged());
      ArrayNode problems = figures.put("rejected", read.rejected()).putArray("problems");
      read.problems().stream().limit(ReadingOptions.SHOWN).forEach(problems::add);
      terminal.wrote(out, rows, figures);
    }
  }
}
