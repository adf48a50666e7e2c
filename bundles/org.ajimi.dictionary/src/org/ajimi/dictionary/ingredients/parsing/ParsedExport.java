package org.ajimi.dictionary.ingredients.parsing;

import static org.ajimi.core.Language.say;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.tables.Json;
import org.ajimi.tables.TableWriter;

/**
 * Writes recipes with their lines parsed. JSON Lines holds each recipe whole, with a list added. A
 * table has a row for each ingredient, since a spreadsheet can do nothing with a list in a cell.
 */
public final class ParsedExport {
  private static final int PAGE = 256;
  private static final String LINE_NUMBER = "line_number";
  private static final List<String> COLUMNS =
      Stream.concat(Stream.of("recipe", "title", LINE_NUMBER), ParsedRows.COLUMNS.stream())
          .toList();

  private final Corpus corpus;
  private final IngredientParser parser;

  public ParsedExport(Corpus corpus) {
    this.corpus = corpus;
    parser = new IngredientParser(IngredientVocabulary.of(corpus.project()));
  }

  /** Gives the number of rows. */
  public long all(Path out, Progress progress) {
    return some(IntStream.range(0, corpus.version().size()).toArray(), out, progress);
  }

  /** The recipes of these numbers, in that order. Gives the number of rows. */
  public long some(int[] numbers, Path out, Progress progress) {
    boolean table = TableWriter.needsColumns(out);
    long[] count = {0};
    progress.begin(say("Parsing ingredients", "材料を解析中"), numbers.length);
    TableWriter.write(
        out,
        COLUMNS,
        rows -> forEachRow(numbers, table, progress, rows.andThen(row -> count[0]++)));
    return count[0];
  }

  private void forEachRow(
      int[] numbers, boolean table, Progress progress, Consumer<ObjectNode> rows) {
    try (var pages = new OrderedParallelTasks<List<ObjectNode>>(page -> page.forEach(rows))) {
      for (int start = 0; start < numbers.length; start += PAGE) {
        List<StoredRecipe> page =
            corpus.get(Arrays.copyOfRange(numbers, start, Math.min(numbers.length, start + PAGE)));
        pages.submit(() -> table ? flat(page) : page.stream().map(this::nested).toList());
        progress.advance(page.size());
      }
      pages.finish();
    }
  }

  private List<ObjectNode> flat(List<StoredRecipe> page) {
    List<ObjectNode> rows = new ArrayList<>();
    for (StoredRecipe stored : page) {
      Recipe recipe = stored.recipe();
      parse(
          recipe,
          () -> Json.object().put("recipe", recipe.id()).put("title", recipe.title()),
          rows::add);
    }
    return rows;
  }

  private ObjectNode nested(StoredRecipe stored) {
    ObjectNode json = stored.json();
    ArrayNode parsed = json.putArray("parsed_ingredients");
    parse(stored.recipe(), Json::object, parsed::add);
    return json;
  }

  private void parse(Recipe recipe, Supplier<ObjectNode> start, Consumer<ObjectNode> rows) {
    for (int at = 0; at < recipe.ingredients().size(); at++) {
      int number = at + 1;
      ParsedRows.add(
          recipe.ingredients().get(at), parser, () -> start.get().put(LINE_NUMBER, number), rows);
    }
  }
}
