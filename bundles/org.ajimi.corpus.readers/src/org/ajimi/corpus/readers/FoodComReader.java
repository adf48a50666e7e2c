package org.ajimi.corpus.readers;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.importing.CorpusReader;
import org.ajimi.corpus.importing.RecipeSink;
import org.ajimi.corpus.readers.join.JoinRole;
import org.ajimi.corpus.readers.join.JoinedTable;
import org.ajimi.corpus.readers.join.RecipeJoin;
import org.ajimi.corpus.readers.join.TableJoinInput;
import org.osgi.service.component.annotations.Component;

/** Food.com's recipes, each with its reviews counted as reports if their file lies beside them. */
@Component(service = CorpusReader.class)
public final class FoodComReader implements CorpusReader {
  private static final String RECIPES_FILE = "raw_recipes.csv";
  private static final String REVIEWS_FILE = "raw_interactions.csv";
  private static final KnownTable RECIPES =
      KnownTable.with("name", "id", "contributor_id", "submitted", "steps", "ingredients");
  private static final KnownTable REVIEWS = KnownTable.with("user_id", "recipe_id", "rating");

  @Override
  public String name() {
    return "Food.com";
  }

  /** An extract under another name is not joined: most reviews would have no recipe. */
  @Override
  public List<Path> recognise(Path file) {
    boolean reviews = FormatProbe.name(file).equals(REVIEWS_FILE) && REVIEWS.matches(file);
    if (!reviews && !RECIPES.matches(file)) {
      return List.of();
    }
    if (!reviews && !FormatProbe.name(file).equals(RECIPES_FILE)) {
      return List.of(file);
    }
    List<Path> files = new ArrayList<>();
    files.add(
        find(file, RECIPES_FILE, RECIPES)
            .orElseThrow(() -> FormatProbe.lacks(file, "RAW_recipes.csv")));
    find(file, REVIEWS_FILE, REVIEWS).ifPresent(files::add);
    return files;
  }

  private static Optional<Path> find(Path file, String name, KnownTable kind) {
    return FormatProbe.beside(file, name::equals).stream().filter(kind::matches).findFirst();
  }

  @Override
  public List<String> columns(List<Path> files) {
    List<String> columns = new ArrayList<>(RECIPES.headers(files.get(0)));
    if (files.size() > 1 && !columns.contains(RecipeField.REPORTS.key())) {
      columns.add(RecipeField.REPORTS.key());
    }
    return columns;
  }

  @Override
  public void read(List<Path> files, RecipeSink sink) {
    if (files.size() == 1) {
      RECIPES.pass(files.get(0), sink);
      return;
    }
    try (var join = new RecipeJoin(sink)) {
      addToJoin(files.get(0), RECIPES, JoinRole.RECIPE, join, sink);
      addToJoin(files.get(1), REVIEWS, JoinRole.REPORT, join, sink);
      join.finish(
          recipeRows -> {
            ObjectNode recipe = TableJoinInput.original(recipeRows.recipe());
            recipeRows.reports().ifPresent(count -> recipe.put(RecipeField.REPORTS.key(), count));
            return recipe;
          });
    }
  }

  private static void addToJoin(
      Path file, KnownTable kind, JoinRole role, RecipeJoin join, RecipeSink sink) {
    String key = KnownTable.spelling(kind.headers(file), JoinedTable.keyOf(role));
    new TableJoinInput(file, role, key, join, sink).from(kind.open(file, sink.progress()));
  }
}
