package org.ajimi.ui;

import java.util.List;
import java.util.stream.Stream;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.corpus.search.SearchHits;
import org.eclipse.swt.widgets.Control;

/** One recipe of the corpus, or a pair, as the selection service passes it between views. */
@FunctionalInterface
public interface RecipeSelection {
  RecipeSelection NONE = corpus -> List.of();

  /** Call it in the background. An id that the corpus lacks is a {@link Problem}. */
  List<StoredRecipe> read(Corpus corpus);

  /** What to mark in a recipe that a search has found. */
  default SearchHits hits() {
    return SearchHits.NONE;
  }

  /** Empty ids are left out. */
  static RecipeSelection ofIds(String... ids) {
    return corpus -> Stream.of(ids).filter(id -> !id.isEmpty()).map(corpus::get).toList();
  }

  /** Makes this the selection of the view that the control is in. */
  static void set(Control source, RecipeSelection selection) {
    PartSite.of(source).ifPresent(site -> site.select(selection));
  }
}
