package org.ajimi.corpus.importing;

import java.nio.channels.FileChannel;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.corpus.importing.IncomingRecipe.Parsed;
import org.eclipse.jdt.annotation.NonNull;

/**
 * Reads files with no project. It gives the recipes that an import into an empty project would
 * store, with the same ids and in the same order, and rejects the same rows.
 */
public final class ReadRecipes {
  private ReadRecipes() {}

  /**
   * @param work takes what is wanted from a row, on any thread, even if the row is then left out
   * @param results is called on this thread. Its posting has the final id, which differs from the
   *     row's where identical rows have none of their own
   */
  public static <@NonNull T> ImportResult run(
      ImportPlan plan,
      Function<ConvertedRow, T> work,
      BiConsumer<RecipePosting, T> results,
      Progress progress,
      Consumer<String> notes) {
    // A row that repeats an id is left out whatever it says. Its content decides only whether it
    // is reported, so contents are compared in a second reading, which few files need.
    Set<String> repeated = new HashSet<>();
    var first = new Reading<T>(work, results, row -> repeated.add(row.posting().id()));
    new BatchReader<>(plan, first, progress, notes).readAll();
    if (repeated.isEmpty()) {
      return first.rules.result();
    }
    Map<String, String> digests = new HashMap<>();
    var second =
        new Reading<String>(
            row ->
                row.hasDerivedId() || repeated.contains(row.id())
                    ? RecipeContent.of(row.converted()).derivedId()
                    : "",
            (posting, digest) -> digests.put(posting.id(), digest),
            row -> row.content().equals(digests.get(row.posting().id())));
    new BatchReader<>(plan, second, progress, note -> {}).readAll();
    return second.rules.result();
  }

  private static final class Reading<@NonNull T>
      implements BatchReader.Receiver<T>, ImportRules.Destination<T, RuntimeException> {
    private final ImportRules rules = new ImportRules(false);
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Function<ConvertedRow, T> work;
    private final BiConsumer<RecipePosting, T> results;
    private final Predicate<Parsed<T>> isUnchanged;

    Reading(
        Function<ConvertedRow, T> work,
        BiConsumer<RecipePosting, T> results,
        Predicate<Parsed<T>> isUnchanged) {
      this.work = work;
      this.results = results;
      this.isUnchanged = isUnchanged;
    }

    @Override
    public T content(ConvertedRow row) {
      if (!row.ofTable()) {
        row.stored(""); // Rejects what is too long to store.
      }
      return work.apply(row);
    }

    @Override
    public void take(BatchReader.Batch<T> batch) {
      rules.apply(batch, this);
    }

    @Override
    public void reject(Problem problem) {
      rules.reject(problem);
    }

    @Override
    public FileChannel spill() {
      return ImportTempFiles.openWithoutProject();
    }

    @Override
    public OptionalInt find(String id) {
      Integer number = numbers.get(id);
      return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    @Override
    public int add(Parsed<T> row) {
      results.accept(row.posting(), row.content());
      numbers.put(row.posting().id(), numbers.size());
      return numbers.size() - 1;
    }

    @Override
    public boolean confirm(int number, Parsed<T> row) {
      return isUnchanged.test(row);
    }

    @Override
    public void replace(int number, Parsed<T> row) {
      throw new IllegalStateException("No recipe was there before the reading");
    }
  }
}
