package org.ajimi.corpus.importing;

import org.ajimi.core.Problem;
import org.ajimi.corpus.Field;
import org.ajimi.corpus.Posting;
import org.ajimi.corpus.StoredRecipe;

/** A row on its way into the corpus. */
sealed interface Incoming {
  long row();

  record Rejected(long row, Problem why) implements Incoming {}

  /** A recipe, and whether its id was derived from its content. */
  record Parsed(long row, Posting posting, StoredRecipe recipe, boolean derived)
      implements Incoming {
    Parsed withId(String id) {
      return new Parsed(
          row,
          new Posting(id, posting.author(), posting.posted()),
          StoredRecipe.of(recipe.json().put(Field.ID.key(), id), recipe.photoFolder()),
          derived);
    }
  }
}
