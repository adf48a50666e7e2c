package org.ajimi.ui.recipes;

import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.annotation.Snapshot;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.Photos;
import org.ajimi.corpus.RecipeText;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.text.diff.Marked;
import org.ajimi.ui.widgets.Pixels;
import org.ajimi.ui.widgets.Theme.Face;
import org.eclipse.swt.graphics.ImageData;

/**
 * A recipe with what its page says above the ingredients. Empty texts are left out.
 *
 * @param role which of a pair it is
 */
record Side(
    Recipe recipe, Optional<byte[]> photo, String role, String byline, String photoProblem) {
  static Side of(Snapshot snapshot, String role) {
    return new Side(snapshot.recipe(), snapshot.photo(), role, "", "");
  }

  static Side of(Corpus corpus, StoredRecipe stored, String role) {
    Recipe recipe = stored.recipe();
    String byline = RecipeText.byline(recipe);
    try {
      return new Side(recipe, corpus.photo(stored).map(Photos::thumbnail), role, byline, "");
    } catch (Problem e) {
      return new Side(recipe, Optional.empty(), role, byline, Problem.describe(e));
    }
  }

  Page.Cell head(String title) {
    return new Page.Cell(
        photo.flatMap(Side::decode),
        Stream.of(
                Line.quiet(Face.SMALL, role),
                Line.of(Face.TITLE, Marked.plain(title)),
                Line.quiet(Face.SMALL, byline),
                Line.quiet(Face.BODY, recipe.summary()),
                Line.quiet(Face.SMALL, photoProblem))
            .filter(line -> !line.text().text().isBlank())
            .toList());
  }

  /** A photo that cannot be shown must not keep its recipe from being labelled. */
  private static Optional<ImageData> decode(byte[] jpeg) {
    try {
      return Optional.of(Pixels.of(Photos.decode(jpeg)));
    } catch (Problem unreadable) {
      return Optional.empty();
    }
  }
}
