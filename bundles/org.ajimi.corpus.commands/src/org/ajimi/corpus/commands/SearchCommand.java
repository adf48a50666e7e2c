package org.ajimi.corpus.commands;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.ajimi.cli.CliCommand;
import org.ajimi.cli.TableCommand;
import org.ajimi.cli.Terminal;
import org.ajimi.cli.TextTable;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.ExportRecipes;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.search.RecipeQuery;
import org.ajimi.corpus.search.RecipeQuery.Order;
import org.ajimi.corpus.search.SearchHits;
import org.ajimi.corpus.search.SearchIndex;
import org.ajimi.project.Project;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.text.diff.MarkedText;
import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Component(service = CliCommand.class, property = CliCommand.NAME + "=search")
@Command(
    description = {
      "Finds recipes by any part of their text, and by filters.",
      "本文の一部や条件でレシピを検索します。"
    },
    footer = "  ajimi search 卵 親子丼 --min-reports 100 --sort reports")
public final class SearchCommand extends TableCommand {
  private static final List<String> COLUMNS = List.of("id", "title");

  @Mixin QueryOptions options = new QueryOptions();

  @Option(
      names = "--sort",
      paramLabel = "ORDER",
      description = {
        "match (titles first; the default), newest, oldest or reports.",
        "match（タイトル優先。既定）、newest、oldest、reports。"
      })
  Order order = Order.MATCH;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = {
        "How many to give. The default is 50, or all with --out.",
        "出力する件数。既定は 50 で、--out のときはすべてです。"
      })
  Optional<Integer> limit = Optional.empty();

  @Override
  protected void run(Project project, Optional<Path> file, Terminal terminal) {
    var corpus = new Corpus(project);
    RecipeQuery query = options.query(corpus, order, terminal);
    int[] found;
    try (var index = SearchIndex.open(corpus, corpus.version(), terminal.progress())) {
      found = index.find(query, terminal.progress());
    }
    int most = limit.orElse(file.isPresent() ? found.length : 50);
    int[] given = Arrays.copyOf(found, Math.max(0, Math.min(most, found.length)));
    if (file.isPresent()) {
      terminal.wrote(
          file.get(), ExportRecipes.some(corpus, given, file.get(), terminal.progress()));
      return;
    }
    var hits = new SearchHits(query);
    ObjectNode json = Json.object().put("total", found.length);
    ArrayNode recipes = json.putArray("recipes");
    query.alsoSearched().forEach(json.putArray("also_searched")::add);
    ArrayNode places = json.putArray("hits");
    List<ObjectNode> rows = new ArrayList<>();
    for (StoredRecipe stored : corpus.get(given)) {
      ObjectNode row = stored.json().retain(COLUMNS);
      recipes.add(row.deepCopy());
      Recipe recipe = stored.recipe();
      if (terminal.wantsJson()) {
        hits.in(recipe).forEach(passage -> addHits(places, recipe.id(), passage));
      } else {
        rows.add(
            row.put("hit", hits.in(recipe).findFirst().map(SearchCommand::bracketed).orElse("")));
      }
    }
    List<String> shown = query.words().isEmpty() ? COLUMNS : List.of("id", "title", "hit");
    terminal.result(
        json,
        (rows.isEmpty() ? "" : TextTable.of(new Sheet("recipes", shown, rows::forEach)) + "\n")
            + say("%,d of %,d recipes.", "%2$,d 件中 %1$,d 件。", given.length, found.length));
  }

  /** Places count code points, as most languages other than Java do. */
  private static void addHits(ArrayNode places, String recipe, SearchHits.Passage passage) {
    String text = passage.marked().text();
    for (MarkedText.Span hit : passage.marked().changes()) {
      places
          .addObject()
          .put("recipe", recipe)
          .put("field", passage.field().key())
          .put("index", passage.index())
          .put("start", text.codePointCount(0, hit.start()))
          .put("end", text.codePointCount(0, hit.end()))
          .put("text", text.substring(hit.start(), hit.end()));
    }
  }

  private static String bracketed(SearchHits.Passage passage) {
    MarkedText excerpt = passage.excerpt();
    MarkedText.Span hit = excerpt.changes().get(0);
    return passage.field().label()
        + ": "
        + new StringBuilder(excerpt.text()).insert(hit.end(), '⟧').insert(hit.start(), '⟦');
  }
}
