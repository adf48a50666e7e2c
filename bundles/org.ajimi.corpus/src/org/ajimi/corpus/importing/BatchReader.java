package org.ajimi.corpus.importing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.RecipeJson;
import org.ajimi.corpus.RecipePosting;
import org.eclipse.jdt.annotation.NonNull;

/** Reads a plan's rows in batches, converts them on every core, and hands them on in order. */
final class BatchReader<@NonNull T> {
  private static final int BATCH = 500;

  /** Takes what is read. All but {@link #content} is called on the reading thread. */
  interface Receiver<@NonNull T> {
    /** What to keep of a row. A Problem rejects the row. */
    T content(ConvertedRow row);

    void take(Batch<T> batch);

    void reject(Problem problem);

    /** As {@link RecipeSink#spill}. */
    FileChannel spill();
  }

  record Batch<T>(Dataset dataset, Path file, List<IncomingRecipe<T>> rows) {}

  private record Unparsed(long number, Supplier<ObjectNode> cells) {}

  /** Carries the receiver's failure past a reader, which would take a Problem for its file's. */
  private static final class NotTaken extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final Problem problem;

    NotTaken(Problem problem) {
      this.problem = problem;
    }
  }

  private final ImportPlan plan;
  private final Receiver<T> receiver;
  private final Progress progress;
  private final Consumer<String> notes;

  BatchReader(ImportPlan plan, Receiver<T> receiver, Progress progress, Consumer<String> notes) {
    this.plan = plan;
    this.receiver = receiver;
    this.progress = progress;
    this.notes = notes;
  }

  /** First refuses a plan that cannot work. */
  void readAll() {
    Iterator<ColumnMapping> mappings = plan.checkedMappings().iterator();
    for (Dataset dataset : plan.datasets()) {
      try (var batches = new OrderedParallelTasks<Batch<T>>(receiver::take)) {
        var sink = new Batching(dataset, mappings.next(), batches);
        Optional<Problem> cutShort = readRows(dataset, sink);
        sink.submit();
        batches.finish();
        cutShort.ifPresent(receiver::reject);
      }
    }
  }

  /** Returns what ended the file early, such as a truncated archive. The rows before it count. */
  private static Optional<Problem> readRows(Dataset dataset, RecipeSink sink) {
    try {
      dataset.read(sink);
      return Optional.empty();
    } catch (Problem e) {
      return Optional.of(e);
    } catch (NotTaken e) {
      throw e.problem;
    }
  }

  private final class Batching implements RecipeSink {
    private final Dataset dataset;
    private final ColumnMapping mapping;
    private final OrderedParallelTasks<Batch<T>> batches;
    private final List<Unparsed> rows = new ArrayList<>();
    private Path current;

    Batching(Dataset dataset, ColumnMapping mapping, OrderedParallelTasks<Batch<T>> batches) {
      this.dataset = dataset;
      this.batches = batches;
      this.mapping = mapping;
      current = dataset.files().get(0);
    }

    @Override
    public void add(Path file, long row, Supplier<ObjectNode> recipe) {
      if (rows.size() == BATCH || !file.equals(current)) {
        try {
          submit();
        } catch (Problem e) {
          throw new NotTaken(e);
        }
        progress.advance(0);
        current = file;
      }
      rows.add(new Unparsed(row, recipe));
    }

    void submit() {
      Path file = current;
      List<Unparsed> batch = List.copyOf(rows);
      rows.clear();
      if (!batch.isEmpty()) {
        batches.submit(() -> parseAll(file, batch));
      }
    }

    private Batch<T> parseAll(Path file, List<Unparsed> batch) {
      List<IncomingRecipe<T>> parsed = new ArrayList<>(batch.size());
      for (Unparsed row : batch) {
        parsed.add(parse(file, row));
      }
      return new Batch<>(dataset, file, parsed);
    }

    private IncomingRecipe<T> parse(Path file, Unparsed row) {
      try {
        ObjectNode json = RowConversion.convert(row.cells().get(), mapping);
        RecipePosting given = RecipeJson.posting(json);
        String own = given.id().isEmpty() ? RecipeContent.of(json).derivedId() : given.id();
        var converted =
            new ConvertedRow(
                file,
                plan.request().prefix().concat(own),
                json,
                given.id().isEmpty(),
                dataset.isPlain());
        var posting = new RecipePosting(converted.id(), given.author(), given.posted());
        return new IncomingRecipe.Parsed<>(
            row.number(), posting, receiver.content(converted), converted.hasDerivedId(), false);
      } catch (Problem e) {
        return new IncomingRecipe.Rejected<>(row.number(), e);
      }
    }

    @Override
    public void reject(Problem problem) {
      receiver.reject(problem);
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
      return receiver.spill();
    }
  }
}
