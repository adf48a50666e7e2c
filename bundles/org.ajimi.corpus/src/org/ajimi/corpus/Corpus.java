package org.ajimi.corpus;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.core.OrderedParallelTasks;
import org.ajimi.core.PostingTime;
import org.ajimi.core.Problem;
import org.ajimi.core.Progress;
import org.ajimi.project.Project;
import org.ajimi.project.Sql;

/** Reads a project's recipes, which are numbered from 0 in the order of import. */
public final class Corpus {
  static final String STORED = "fields, steps, photo_folder";
  private static final String POSTING = "id, author, posted_millis, timed";

  /** Rows per transaction: few enough that a window or another process never waits long. */
  private static final int PAGE = 1024;

  private final Project project;

  public Corpus(Project project) {
    this.project = project;
  }

  public Project project() {
    return project;
  }

  public CorpusVersion version() {
    return project.corpus().read(Corpus::versionIn);
  }

  static CorpusVersion versionIn(Sql sql) throws SQLException {
    String query = "SELECT number, size, stamp FROM block ORDER BY number";
    Sql.Mapper<CorpusBlock> block =
        row -> new CorpusBlock(row.getInt(1), row.getInt(2), row.getLong(3));
    return new CorpusVersion(sql.list(query, block));
  }

  /** Whether the recipes of an earlier version, given by name, are all unchanged in this one. */
  public boolean hasOnlyGrown(String earlier, CorpusVersion now) {
    int size = CorpusVersion.sizeIn(earlier);
    int endOfBlock =
        (size + CorpusBlock.CAPACITY - 1) / CorpusBlock.CAPACITY * CorpusBlock.CAPACITY;
    long[] fingerprints = {0};
    pages(
        STORED + ", number",
        row -> CorpusBlock.fingerprint(row.getInt(4), stored(row)),
        size,
        Math.min(now.size(), endOfBlock),
        Progress.NONE,
        (Long fingerprint) -> fingerprints[0] += fingerprint);
    return size <= now.size() && now.name(size, fingerprints[0]).equals(earlier);
  }

  /** The recipes of these numbers, in the same order. */
  public List<StoredRecipe> get(int... numbers) {
    return byNumber(STORED, Corpus::stored, numbers);
  }

  public List<RecipePosting> postings(int... numbers) {
    return byNumber(POSTING, Corpus::posting, numbers);
  }

  public StoredRecipe get(String id) {
    return project
        .corpus()
        .read(
            sql -> sql.first("SELECT " + STORED + " FROM recipe WHERE id = ?", Corpus::stored, id))
        .orElseThrow(() -> lacks(id));
  }

  /** The problem of an id that the corpus does not have. */
  public static Problem lacks(String id) {
    return Problem.of(
        "the corpus has no recipe \"%s\". Import it first.", "コーパスにレシピ「%s」がありません。先に取り込んでください。", id);
  }

  public Optional<Path> photo(StoredRecipe recipe) {
    return recipe.photo(project.folder());
  }

  /** Visits the recipes numbered {@code from} up to but not including {@code to}. */
  public void forEach(int from, int to, Progress progress, Consumer<StoredRecipe> visitor) {
    pages(STORED, Corpus::stored, from, to, progress, visitor);
  }

  public void forEachIn(CorpusBlock block, Progress progress, Consumer<StoredRecipe> visitor) {
    forEach(block.first(), block.first() + block.size(), progress, visitor);
  }

  /** As {@link #forEach}, with the work done on every core. The results come in order, here. */
  public <T> void map(
      int from, int to, Progress progress, Function<StoredRecipe, T> work, Consumer<T> results) {
    try (var pool = new OrderedParallelTasks<List<T>>(page -> page.forEach(results))) {
      for (int start = from; start < to; start += PAGE) {
        List<StoredRecipe> page = new ArrayList<>();
        forEach(start, Math.min(to, start + PAGE), progress, page::add);
        pool.submit(() -> page.stream().map(work).toList());
      }
      pool.finish();
    }
  }

  /** As {@link #forEach}, but only postings and steps, at a fraction of the cost. */
  public void forEachPosting(
      int from, int to, Progress progress, BiConsumer<RecipePosting, List<String>> visitor) {
    record Row(RecipePosting posting, List<String> steps) {}
    pages(
        POSTING + ", steps",
        row -> new Row(posting(row), steps(row, 5)),
        from,
        to,
        progress,
        (Row row) -> visitor.accept(row.posting, row.steps));
  }

  private <T> void pages(
      String columns,
      Sql.Mapper<T> mapper,
      int from,
      int to,
      Progress progress,
      Consumer<T> visitor) {
    String query =
        "SELECT " + columns + " FROM recipe WHERE number BETWEEN ? AND ? ORDER BY number";
    for (int start = from; start < to; start += PAGE) {
      int first = start;
      int last = Math.min(to, start + PAGE) - 1;
      List<T> page = project.corpus().read(sql -> sql.list(query, mapper, first, last));
      if (page.size() <= last - first) {
        throw gone();
      }
      page.forEach(visitor);
      progress.advance(page.size());
    }
  }

  private <T> List<T> byNumber(String columns, Sql.Mapper<T> mapper, int[] numbers) {
    String query = "SELECT " + columns + " FROM recipe WHERE number = ?";
    return project
        .corpus()
        .read(
            sql -> {
              List<T> found = new ArrayList<>();
              for (int number : numbers) {
                found.add(sql.first(query, mapper, number).orElseThrow(Corpus::gone));
              }
              return found;
            });
  }

  private static Problem gone() {
    return Problem.of("The corpus has been purged meanwhile.", "処理の途中でコーパスが消去されました。");
  }

  static StoredRecipe stored(ResultSet row) throws SQLException {
    return new StoredRecipe(row.getBytes(1), steps(row, 2), row.getString(3));
  }

  private static List<String> steps(ResultSet row, int column) throws SQLException {
    return Arrays.asList(row.getObject(column, String[].class));
  }

  private static RecipePosting posting(ResultSet row) throws SQLException {
    long millis = row.getLong(3);
    Optional<PostingTime> posted =
        row.wasNull() ? Optional.empty() : Optional.of(new PostingTime(millis, row.getBoolean(4)));
    return new RecipePosting(row.getString(1), row.getString(2), posted);
  }
}
