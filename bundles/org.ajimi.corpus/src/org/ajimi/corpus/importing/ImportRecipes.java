package org.ajimi.corpus.importing;

import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.core.Services;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusEdit;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.RecipePosting;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.project.ImportedFiles;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Streams files into the corpus. Rows are parsed on every core and stored in their order, a batch
 * to a transaction, so an import that is cancelled or killed keeps its whole batches.
 */
public final class ImportRecipes {
  /** Sees the recipes that go into an empty corpus, and so need not read them back. */
  public interface Follower {
    Follower NONE = new Follower() {};

    /** In the order of their numbers. */
    default void added(RecipePosting posting, List<String> steps) {}

    /** Is called at the end, and only if this version holds exactly the recipes seen. */
    default void broughtAllOf(CorpusVersion version) {}
  }

  private ImportRecipes() {}

  /** Imports plain tables. */
  public static ImportResult run(Corpus corpus, ImportRequest request, Progress progress) {
    return run(corpus, ImportPlan.of(request, Services.NONE, Progress.NONE), progress, note -> {});
  }

  /** Gives {@code notes} what the readers have to tell besides problems. */
  public static ImportResult run(
      Corpus corpus, ImportPlan plan, Progress progress, Consumer<String> notes) {
    return run(corpus, plan, progress, notes, Follower.NONE);
  }

  public static ImportResult run(
      Corpus corpus,
      ImportPlan plan,
      Progress progress,
      Consumer<String> notes,
      Follower follower) {
    var storing = new Storing(corpus, plan.request(), new FirstImport(follower));
    storing.tempFiles.deleteLeftovers();
    new BatchReader<>(plan, storing, progress, notes).readAll();
    // This returns once every batch is on disk.
    ImportResult result = corpus.project().corpus().write(sql -> storing.rules.result());
    storing.first.finish();
    return result;
  }

  private static final class Storing implements BatchReader.Receiver<StoredRecipe> {
    private final Corpus corpus;
    private final FirstImport first;
    private final ImportRules rules;

    /** The request's files and folders, by their whole paths. */
    private final Map<Path, Path> named = new HashMap<>();

    private final ImportTempFiles tempFiles;
    private @Nullable Dataset noted;

    Storing(Corpus corpus, ImportRequest request, FirstImport first) {
      this.corpus = corpus;
      this.first = first;
      rules = new ImportRules(request.update());
      request.paths().forEach(path -> named.putIfAbsent(path.toAbsolutePath().normalize(), path));
      tempFiles = new ImportTempFiles(corpus.project());
    }

    @Override
    public StoredRecipe content(ConvertedRow row) {
      return row.stored(row.hasPhoto() ? photoFolder(row.file()) : "");
    }

    /** Relative where the file lies within the project, so that the two can move together. */
    private String photoFolder(Path file) {
      Path project = corpus.project().folder();
      Path folder = file.toAbsolutePath().normalize().getParent();
      return (folder.startsWith(project) ? project.relativize(folder) : folder).toString();
    }

    @Override
    public void take(BatchReader.Batch<StoredRecipe> batch) {
      if (noted != batch.dataset()
          && batch.rows().stream().anyMatch(IncomingRecipe.Parsed.class::isInstance)) {
        new ImportedFiles(corpus.project()).note(batch.dataset().files());
        noted = batch.dataset();
      }
      corpus
          .project()
          .corpus()
          .writeUnsynced(
              sql -> {
                var edit = new CorpusEdit(sql);
                first.begin(edit.version());
                rules.apply(batch, new CorpusDestination(corpus, edit, first));
                edit.noteSource(sourceOf(batch.file()));
                edit.finish();
                first.end(edit.version());
                return batch;
              });
    }

    /** The file or folder of the request that holds this file. */
    private Path sourceOf(Path file) {
      return Stream.iterate(file.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
          .filter(named::containsKey)
          .findFirst()
          .map(whole -> named.getOrDefault(whole, file))
          .orElse(file);
    }

    @Override
    public void reject(Problem problem) {
      rules.reject(problem);
    }

    @Override
    public FileChannel spill() {
      return tempFiles.open();
    }
  }
}
