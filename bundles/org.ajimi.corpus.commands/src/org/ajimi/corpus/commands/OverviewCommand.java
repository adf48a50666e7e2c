package org.ajimi.corpus.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.core.NamedCount;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.search.CorpusOverview;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=overview")
@Command(
    description = {
      "Counts recipes by period, category, author, reports and length.",
      "レシピを時期、カテゴリ、投稿者、つくれぽ数、長さで集計します。"
    },
    footer = "  ajimi overview --category パスタ --out overview.xlsx")
public final class OverviewCommand extends TableCommand {
  @Mixin QueryOptions options = new QueryOptions();

  @Option(
      names = "--top",
      paramLabel = "N",
      description = {
        "How many categories and authors to give. The default is 10.",
        "表示するカテゴリと投稿者の数。既定は 10 です。"
      })
  int top = 10;

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    var corpus = new Corpus(project);
    RecipeQuery query = options.query(corpus, RecipeQuery.Order.MATCH, terminal);
    try (var index = SearchIndex.open(corpus, corpus.version(), terminal.progress())) {
      int[] found = index.find(query, terminal.progress());
      CorpusOverview overview = index.overview(found);
      List<ObjectNode> rows = new ArrayList<>();
      add(rows, "period", overview.periods());
      add(rows, "category", overview.categories().stream().limit(Math.max(0, top)).toList());
      add(rows, "author", overview.authors().stream().limit(Math.max(0, top)).toList());
      add(rows, "reports", overview.reports());
      add(rows, "steps", overview.steps());
      add(rows, "ingredients", overview.ingredients());
      terminal.rows(
          new Sheet("overview", List.of("by", "value", "recipes"), rows::forEach),
          file,
          say("%,d recipes.", "%,d 件。", found.length));
    }
  }

  private static void add(List<ObjectNode> rows, String by, List<NamedCount> counts) {
    for (NamedCount entry : counts) {
      rows.add(
          Json.object().put("by", by).put("value", entry.name()).put("recipes", entry.count()));
    }
  }
}
