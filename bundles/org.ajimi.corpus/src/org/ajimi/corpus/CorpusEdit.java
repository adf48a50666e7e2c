package org.ajimi.corpus;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.ajimi.core.PostingTime;
import org.ajimi.project.Sql;
import org.eclipse.jdt.annotation.Nullable;

/** Changes to the corpus within one transaction. */
public final class CorpusEdit {
  /** A recipe that the corpus holds. */
  public record Known(int number, StoredRecipe recipe) {}

  private static final String INTO_RECIPE = " INTO recipe VALUES (?, ?, ?, ?, ?, ?, ?, ?)";

  private final Sql sql;

  /** By block: what to add to its stamp. */
  private final Map<Integer, Long> changes = new HashMap<>();

  /** The values of the rows that are yet to be inserted. */
  private final List<@Nullable Object[]> waiting = new ArrayList<>();

  private final int sizeBefore;
  private int size;

  public CorpusEdit(Sql sql) throws SQLException {
    this.sql = sql;
    size = (int) sql.number("SELECT SUM(size) FROM block");
    sizeBefore = size;
  }

  /** Before any change, or after {@link #finish}. */
  public CorpusVersion version() throws SQLException {
    return Corpus.versionIn(sql);
  }

  public Optional<Known> find(String id) throws SQLException {
    insertWaiting();
    return sql.first(
        "SELECT " + Corpus.STORED + ", number FROM recipe WHERE id = ?",
        row -> new Known(row.getInt(4), Corpus.stored(row)),
        id);
  }

  /** Returns the new recipe's number. */
  public int add(RecipePosting posting, StoredRecipe recipe) throws SQLException {
    waiting.add(values(size, posting, recipe));
    changes.merge(size / CorpusBlock.CAPACITY, CorpusBlock.fingerprint(size, recipe), Long::sum);
    return size++;
  }

  public void replace(int number, RecipePosting posting, StoredRecipe recipe) throws SQLException {
    sql.update("MERGE" + INTO_RECIPE, values(number, posting, recipe));
    changes.merge(number / CorpusBlock.CAPACITY, ThreadLocalRandom.current().nextLong(), Long::sum);
  }

  /** Points a recipe at another folder of photos. Its content, and so its block, stays the same. */
  public void movePhoto(int number, String folder) throws SQLException {
    sql.update("UPDATE recipe SET photo_folder = ? WHERE number = ?", folder, number);
  }

  private void insertWaiting() throws SQLException {
    if (!waiting.isEmpty()) {
      sql.updateEach("INSERT" + INTO_RECIPE, waiting, row -> row);
      waiting.clear();
    }
  }

  private static @Nullable Object[] values(int number, RecipePosting posting, StoredRecipe recipe) {
    Optional<PostingTime> posted = posting.posted();
    return Sql.row(
        number,
        posting.id(),
        posting.author(),
        posted.isPresent() ? Long.valueOf(posted.get().millis()) : null,
        posted.isPresent() && posted.get().timed(),
        recipe.steps().toArray(),
        recipe.fields(),
        recipe.photoFolder());
  }

  /** Notes the file or folder that the recipes added by this edit came from. */
  public void noteSource(Path source) throws SQLException {
    if (size > sizeBefore) {
      ImportedSources.record(sql, sizeBefore, size, source);
    }
  }

  /** Stores what waits, and stamps the blocks. It must follow the transaction's last change. */
  public void finish() throws SQLException {
    insertWaiting();
    for (Map.Entry<Integer, Long> change : changes.entrySet()) {
      int block = change.getKey();
      long stamp =
          sql.first("SELECT stamp FROM block WHERE number = ?", row -> row.getLong(1), block)
              .orElseGet(() -> ThreadLocalRandom.current().nextLong());
      sql.update(
          "MERGE INTO block VALUES (?, ?, ?)",
          block,
          Math.min(CorpusBlock.CAPACITY, size - block * CorpusBlock.CAPACITY),
          stamp + change.getValue());
    }
  }
}
