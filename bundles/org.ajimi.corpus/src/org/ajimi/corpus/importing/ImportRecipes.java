package org.ajimi.corpus.importing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ajimi.core.Parallel;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.Field;
import org.ajimi.corpus.Posting;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.tables.Json;
import org.ajimi.tables.Row;
import org.ajimi.tables.TableReader;

/**
 * Streams files into the corpus. Rows are parsed on every core and stored in their order, a batch
 * to a transaction, so an import that is cancelled or killed keeps its whole batches.
 */
public final class ImportRecipes {
  private static final int BATCH = 500;

  private final ImportRequest request;
  private final Path project;
  private final Intake intake;

  private ImportRecipes(Corpus corpus, ImportRequest request) {
    this.request = request;
    project = corpus.project().folder();
    intake = new Intake(corpus, request.update());
  }

  public static ImportResult run(Corpus corpus, ImportRequest request, Progress progress) {
    var run = new ImportRecipes(corpus, request);
    for (Path file : request.checked().files()) {
      run.read(file, progress);
    }
    return run.intake.finish();
  }

  private void read(Path file, Progress progress) {
    try (var table = request.open(file, progress);
        var batches = new Parallel<List<Incoming>>(batch -> intake.store(file, batch))) {
      var mapping = new ColumnMapping(table.headers(), request.columns());
      List<Row> rows = new ArrayList<>();
      Runnable submit =
          () -> {
            List<Row> batch = List.copyOf(rows);
            rows.clear();
            batches.submit(() -> batch.stream().map(row -> parse(file, row, mapping)).toList());
          };
      Optional<Problem> cutShort =
          readRows(
              table,
              row -> {
                rows.add(row);
                if (rows.size() == BATCH) {
                  submit.run();
                }
              });
      submit.run();
      batches.finish();
      cutShort.ifPresent(intake::reject);
    }
  }

  /** Returns what ended the file early, such as a truncated archive. The rows before it count. */
  private Optional<Problem> readRows(TableReader table, Consumer<Row> action) {
    try {
      table.forEach(action);
      return Optional.empty();
    } catch (Problem e) {
      if (intake.hasFailed()) {
        throw e;
      }
      return Optional.of(e);
    }
  }

  private Incoming parse(Path file, Row row, ColumnMapping mapping) {
    try {
      ObjectNode json = RowConversion.convert(row.cells(), mapping);
      Recipe recipe = RecipeJson.read(json);
      boolean derived = recipe.id().isEmpty();
      String id = request.prefix() + (derived ? Content.of(json).derivedId() : recipe.id());
      ObjectNode named = Json.object().put(Field.ID.key(), id).setAll(json);
      return new Incoming.Parsed(
          row.number(),
          new Posting(id, recipe.author(), recipe.posted()),
          StoredRecipe.of(
              named.put(Field.ID.key(), id), recipe.image().isEmpty() ? "" : photoFolder(file)),
          derived);
    } catch (Problem e) {
      return new Incoming.Rejected(row.number(), e);
    }
  }

  /** Relative where the file lies within the project, so that the two can move together. */
  private String photoFolder(Path file) {
    Path folder = file.toAbsolutePath().normalize().getParent();
    return (folder.startsWith(project) ? project.relativize(folder) : folder).toString();
  }
}
