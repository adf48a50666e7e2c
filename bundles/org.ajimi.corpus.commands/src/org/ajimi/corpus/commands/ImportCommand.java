package org.ajimi.corpus.commands;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.ProjectOption;
import org.ajimi.cli.ReadingOptions;
import org.ajimi.cli.Terminal;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.importing.ImportPlan;
import org.ajimi.corpus.importing.ImportResult;
import org.ajimi.duplicates.IndexingImport;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=import")
@Command(
    description = {
      "Imports recipes from tables, research datasets or saved pages, creating the project.",
      "表、研究用データセット、保存したページからレシピを取り込みます。プロジェクトがなければ作ります。"
    },
    footer = "  ajimi import -p my-project recipes.csv --column 料理の名前=title")
public final class ImportCommand extends CliCommand {
  @Mixin ProjectOption where = new ProjectOption();

  @Mixin ReadingOptions reading = new ReadingOptions();

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description = {
        "Files or folders: JSON Lines, CSV, TSV, Excel, the Rakuten and Cookpad datasets, Rakuten API rankings, Recipe1M, RecipeNLG, Food.com, or schema.org JSON-LD and HTML. The format is recognised.",
        "ファイルかフォルダー。JSON Lines、CSV、TSV、Excel、楽天・クックパッドのデータセット、楽天 API のランキング、Recipe1M、RecipeNLG、Food.com、schema.org の JSON-LD と HTML を自動で判別します。"
      })
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--update",
      description = {"Let a known id take new content.", "既存の ID の内容を置き換えます。"})
  boolean update;

  /** The files are checked first, so that a mistake in them leaves no empty project behind. */
  @Override
  protected void run(Terminal terminal) {
    Path folder = where.folder();
    ImportPlan plan = reading.plan(paths, update, terminal);
    if (!Project.existsIn(folder)) {
      plan.checked();
    }
    plan.describe().forEach(terminal::message);
    try (Project project = Project.openOrCreate(folder)) {
      var corpus = new Corpus(project);
      List<String> notes = new ArrayList<>();
      ImportResult result = IndexingImport.run(corpus, plan, terminal.progress(), notes::add);
      notes.forEach(terminal::message);
      report(plan, result, terminal);
    }
  }

  private void report(ImportPlan plan, ImportResult result, Terminal terminal) {
    ObjectNode json =
        Json.object()
            .put("read", result.read())
            .put("added", result.added())
            .put("updated", result.updated())
            .put("unchanged", result.unchanged())
            .put("rejected", result.rejected());
    ArrayNode formats = json.putArray("formats");
    plan.recognised().forEach(found -> formats.add(found.format()));
    ArrayNode passedOver = json.putArray("passed_over");
    plan.passedOver().forEach(passedOver::add);
    ArrayNode problems = json.putArray("problems");
    result.problems().stream().limit(ReadingOptions.SHOWN).forEach(problems::add);
    reading.reportRejected(result, terminal);
    terminal.result(json, result.summary());
  }
}
