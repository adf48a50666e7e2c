package org.ajimi.corpus.importing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.project.ImportedFiles;
import org.ajimi.tables.Json;

/**
 * Streams files into the corpus. Rows are parsed on every core and stored in their order, a batch
 * to a transaction, so an import that is cancelled or killed keeps its whole batches.
 */
public final class ImportRecipes {
  private static final int BATCH = 500;
  private static final int LARGE_BYTES = 1 << 20;

  private record Row(long number, Supplier<ObjectNode> cells) {}

  private record Batch(Path file, List<IncomingRecipe> rows) {}

  /** Carries the project's failure past a reader, which would take a Problem for its file's. */
  private static final class NotStored extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final Problem problem;

    NotStored(Problem problem) {
      this.problem = problem;
    }
  }

  private final ImportRequest request;
  private final Path project;
  private final ImportTempFiles tempFiles;
  private final ImportBatchWriter writer;
  private final Progress progress;
  private final Consumer<String> notes;
  private final ImportedFiles sources;
  private boolean noted;

  private ImportRecipes(
      Corpus corpus, ImportRequest request, Progress progress, Consumer<String> notes) {
    this.notes = notes;
    this.request = request;
    this.progress = progress;
    project = corpus.project().folder();
    tempFiles = new ImportTempFiles(corpus.project());
    sources = new ImportedFiles(corpus.project());
    writer = new ImportBatchWriter(corpus, request.update());
  }

  /** Imports plain tables. */
  public static ImportResult run(Corpus corpus, ImportRequest request, Progress progress) {
    return run(corpus, ImportPlan.of(request, Services.NONE, Progress.NONE), progress, note -> {});
  }

  /** Gives {@code notes} what the readers have to tell besides problems. */
  public static ImportResult run(
      Corpus corpus, ImportPlan plan, Progress progress, Consumer<String> notes) {
    var run = new ImportRecipes(corpus, plan.request(), progress, notes);
    List<Dataset> datasets = plan.checked().datasets();
    run.tempFiles.deleteLeftovers();
    datasets.forEach(dataset -> run.read(dataset, plan.mapping(dataset)));
    return run.writer.finish();
  }

  private void read(Dataset dataset, ColumnMapping mapping) {
    noted = false;
    try (var batches = new OrderedParallelTasks<Batch>(batch -> store(dataset, batch))) {
      var sink = new Batching(dataset.files().get(0), mapping, batches);
      Optional<Problem> cutShort = readRows(dataset, sink);
      sink.submit();
      batches.finish();
      cutShort.ifPresent(writer::reject);
    }
  }

  private void store(Dataset dataset, Batch batch) {
    if (!noted && batch.rows().stream().anyMatch(IncomingRecipe.Parsed.class::isInstance)) {
      sources.note(dataset.files());
      noted = true;
    }
    writer.store(batch.file(), batch.rows());
  }

  /** Returns what ended the file early, such as a truncated archive. The rows before it count. */
  private Optional<Problem> readRows(Dataset dataset, RecipeSink sink) {
    try {
      dataset.read(sink);
      return Optional.empty();
    } catch (Problem e) {
      return Optional.of(e);
    } catch (NotStored e) {
      throw e.problem;
    }
  }

  private final class Batching implements RecipeSink {
    private final ColumnMapping mapping;
    private final OrderedParallelTasks<Batch> batches;
    private final List<Row> rows = new ArrayList<>();
    private Path current;

    Batching(Path first, ColumnMapping mapping, OrderedParallelTasks<Batch> batches) {
      current = first;
      this.mapping = mapping;
      this.batches = batches;
    }

    @Override
    public void add(Path file, long row, Supplier<ObjectNode> recipe) {
      if (rows.size() == BATCH || !file.equals(current)) {
        try {
          submit();
        } catch (Problem e) {
          throw new NotStored(e);
        }
        progress.advance(0);
        current = file;
      }
      rows.add(new Row(row, recipe));
    }

    void submit() {
      Path file = current;
      List<Row> batch = List.copyOf(rows);
      rows.clear();
      if (!batch.isEmpty()) {
        batches.submit(
            () -> new Batch(file, batch.stream().map(row -> parse(file, row, mapping)).toList()));
      }
    }

    @Override
    public void reject(Problem problem) {
      writer.reject(problem);
    }

    @Override
    public void note(String text) {
      notes.accept(text);
    }

    @Override
    public Progress progress() {
      return progress;
    }

    @Override
    public boolean isPreview() {
      return false;
    }

    @Override
    public FileChannel spill() {
      return tempFiles.open();
    }
  }

  private IncomingRecipe parse(Path file, Row row, ColumnMapping mapping) {
    try {
      ObjectNode json = RowConversion.convert(row.cells().get(), mapping);
      Recipe recipe = RecipeJson.read(json);
      boolean derived = recipe.id().isEmpty();
      String id = request.prefix() + (derived ? RecipeContent.of(json).derivedId() : recipe.id());
      ObjectNode named = Json.object().put(RecipeField.ID.key(), id).setAll(json);
      var stored =
          StoredRecipe.of(
              named.put(RecipeField.ID.key(), id),
              recipe.image().isEmpty() ? "" : photoFolder(file));
      if (stored.fields().length > LARGE_BYTES) {
        // A reader may give a longer text than a table can, which could then never be read back.
        stored.json();
      }
      return new IncomingRecipe.Parsed(
          row.number(), new RecipePosting(id, recipe.author(), recipe.posted()), stored, derived);
    } catch (Problem e) {
      return new IncomingRecipe.Rejected(row.number(), e);
    }
  }

  /** Relative where the file lies within the project, so that the two can move together. */
  private String photoFolder(Path file) {
    Path folder = file.toAbsolutePath().normalize().getParent();
    return (folder.startsWith(project) ? project.relativize(folder) : folder).toString();
  }
}
