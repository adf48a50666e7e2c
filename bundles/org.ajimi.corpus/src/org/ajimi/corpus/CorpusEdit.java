package org.ajimi.corpus;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.ajimi.core.PostingTime;
import org.ajimi.project.Sql;

/** Changes to the corpus within one transaction. */
public final class CorpusEdit {
  /** A recipe that the corpus holds. */
  public record Known(int number, StoredRecipe recipe) {}

  private final Sql sql;

  /** By block: what to add to its stamp. */
  private final Map<Integer, Long> changes = new HashMap<>();

  private final int sizeBefore;
  private int size;

  public CorpusEdit(Sql sql) throws SQLException {
    this.sql = sql;
    size = (int) sql.number("SELECT SUM(size) FROM block");
    sizeBefore = size;
  }

  public Optional<Known> find(String id) throws SQLException {
    return sql.first(
        "SELECT " + Corpus.STORED + ", number FROM recipe WHERE id = ?",
        row -> new Known(row.getInt(4), Corpus.stored(row)),
        id);
  }

  /** Returns the new recipe's number. */
  public int add(RecipePosting posting, StoredRecipe recipe) throws SQLException {
    put("INSERT INTO recipe", size, posting, recipe);
    changes.merge(size / CorpusBlock.CAPACITY, CorpusBlock.fingerprint(size, recipe), Long::sum);
    return size++;
  }

  public void replace(int number, RecipePosting posting, StoredRecipe recipe) throws SQLException {
    put("MERGE INTO recipe", number, posting, recipe);
    changes.merge(number / CorpusBlock.CAPACITY, ThreadLocalRandom.current().nextLong(), Long::sum);
  }

  /** Points a recipe at another folder of photos. Its content, and so its block, stays the same. */
  public void movePhoto(int number, String folder) throws SQLException {
    sql.update("UPDATE recipe SET photo_folder = ? WHERE number = ?", folder, number);
  }

  private void put(String verb, int number, RecipePosting posting, StoredRecipe recipe)
      throws SQLException {
    Optional<PostingTime> posted = posting.posted();
    sql.update(
        verb + " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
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

  /** Must be the last call of the transaction. */
  public void stampBlocks() throws SQLException {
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
