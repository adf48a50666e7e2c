package org.ajimi.ui.items;

import java.util.Optional;
import java.util.stream.Stream;
import org.ajimi.annotation.RecipeSnapshot;
import org.ajimi.core.Problem;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.PhotoReader;
import org.ajimi.corpus.RecipeField;
import org.ajimi.corpus.RecipeText;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.search.SearchHits;
import org.ajimi.ui.widgets.ScreenPixels;
import org.ajimi.ui.widgets.Theme.Face;
import org.eclipse.swt.graphics.ImageData;

/**
 * A recipe with what its page says above the ingredients. Empty texts are left out.
 *
 * @param role which of a pair it is
 */
record RecipeColumn(
    Recipe recipe, Optional<byte[]> photo, String role, String byline, String photoProblem) {
  static RecipeColumn of(RecipeSnapshot snapshot, String role) {
    return new RecipeColumn(snapshot.recipe(), snapshot.photo(), role, "", "");
  }

  static RecipeColumn of(Corpus corpus, StoredRecipe stored, String role) {
    Recipe recipe = stored.recipe();
    String byline = RecipeText.byline(recipe);
    try {
      return new RecipeColumn(
          recipe, corpus.photo(stored).map(PhotoReader::thumbnail), role, byline, "");
    } catch (Problem e) {
      return new RecipeColumn(recipe, Optional.empty(), role, byline, Problem.describe(e));
    }
  }

  RecipePage.Cell head(String title, SearchHits hits) {
    return new RecipePage.Cell(
        photo.flatMap(RecipeColumn::decode),
        Stream.of(
                PageParagraph.muted(Face.SMALL, role),
                PageParagraph.of(Face.TITLE, hits.mark(RecipeField.TITLE, title)),
                PageParagraph.muted(Face.SMALL, byline),
                PageParagraph.muted(Face.BODY, hits.mark(RecipeField.SUMMARY, recipe.summary())),
                PageParagraph.muted(Face.SMALL, photoProblem))
            .filter(line -> !line.text().text().isBlank())
            .toList());
  }

  /** A photo that cannot be shown must not keep its recipe from being labelled. */
  private static Optional<ImageData> decode(byte[] jpeg) {
    try {
      return Optional.of(ScreenPixels.of(PhotoReader.decode(jpeg)));
    } catch (Problem unreadable) {
      return Optional.empty();
    }
  }
}
