package org.ajimi.corpus.importing;

import java.nio.file.Files;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusEdit;
import org.ajimi.corpus.CorpusEdit.Known;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.importing.IncomingRecipe.Parsed;

/** A project's corpus, for the length of one transaction. */
final class CorpusDestination implements ImportRules.Destination<StoredRecipe, SQLException> {
  private final Corpus corpus;
  private final CorpusEdit edit;
  private final FirstImport first;
  private Optional<Known> found = Optional.empty();

  CorpusDestination(Corpus corpus, CorpusEdit edit, FirstImport first) {
    this.first = first;
    this.corpus = corpus;
    this.edit = edit;
  }

  @Override
  public OptionalInt find(String id) throws SQLException {
    found = first.surelyLacks(id) ? Optional.empty() : edit.find(id);
    return found.isPresent() ? OptionalInt.of(found.get().number()) : OptionalInt.empty();
  }

  @Override
  public int add(Parsed<StoredRecipe> row) throws SQLException {
    first.added(row.posting(), row.content().steps());
    return edit.add(row.posting(), named(row));
  }

  @Override
  public boolean confirm(int number, Parsed<StoredRecipe> row) throws SQLException {
    StoredRecipe known = found.orElseThrow().recipe();
    boolean same = same(known, row.content());
    if (same) {
      followPhoto(number, known, row.content());
    }
    return same;
  }

  @Override
  public void replace(int number, Parsed<StoredRecipe> row) throws SQLException {
    edit.replace(number, row.posting(), named(row));
  }

  private static StoredRecipe named(Parsed<StoredRecipe> row) {
    return row.renamed() ? row.content().withId(row.posting().id()) : row.content();
  }

  private static boolean same(StoredRecipe a, StoredRecipe b) {
    return Arrays.equals(a.fields(), b.fields()) && a.steps().equals(b.steps())
        || RecipeContent.of(a.json()).equals(RecipeContent.of(b.json()));
  }

  /** Importing a corpus again from its new folder finds its photos again. */
  private void followPhoto(int number, StoredRecipe known, StoredRecipe row) throws SQLException {
    if (!row.photoFolder().equals(known.photoFolder())
        && corpus.photo(row).filter(Files::exists).isPresent()
        && corpus.photo(known).filter(Files::exists).isEmpty()) {
      edit.movePhoto(number, row.photoFolder());
    }
  }
}
