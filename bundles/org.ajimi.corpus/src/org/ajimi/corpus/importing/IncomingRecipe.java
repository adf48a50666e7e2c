package org.ajimi.corpus.importing;

import org.ajimi.core.Problem;
import org.ajimi.corpus.RecipePosting;

/** A row on its way into a corpus, with what is kept of its content. */
sealed interface IncomingRecipe<T> {
  long row();

  record Rejected<T>(long row, Problem why) implements IncomingRecipe<T> {}

  /**
   * @param derived whether the id was derived from the content
   * @param renamed whether the id has changed since the content was taken
   */
  record Parsed<T>(long row, RecipePosting posting, T content, boolean derived, boolean renamed)
      implements IncomingRecipe<T> {
    Parsed<T> withId(String id) {
      return new Parsed<>(
          row, new RecipePosting(id, posting.author(), posting.posted()), content, derived, true);
    }
  }
}
