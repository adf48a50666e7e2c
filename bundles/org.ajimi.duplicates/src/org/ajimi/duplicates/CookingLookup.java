package org.ajimi.duplicates;

import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.cooking.CookingIndex;
import org.ajimi.duplicates.cooking.CookingProfiler;
import org.ajimi.duplicates.cooking.CookingSearch;

/**
 * Finds the corpus's recipes that cook most nearly what any recipe does. It is true of the corpus
 * and the dictionaries as they were when it was opened. One thread may use it.
 */
public final class CookingLookup {
  private final CookingProfiler profiler;
  private final CookingSearch search;
  private final int size;

  public CookingLookup(Corpus corpus, Progress progress) {
    CookingProfiles profiles = CookingProfiles.load(corpus, progress);
    profiler = profiles.profiler();
    size = profiles.all().size();
    CookingIndex index = profiles.index(IntStream.range(0, size).toArray(), progress);
    search = new CookingSearch(index, CookingSearch.Effort.forEachOf(1));
  }

  /** How many recipes it knows. */
  public int size() {
    return size;
  }

  /** Their numbers, the most similar first. Each shares at least one term with the recipe. */
  public int[] mostLike(Recipe recipe, int most) {
    return search.find(profiler.profile(recipe), size, most, 0).stream()
        .mapToInt(CookingSearch.Match::recipe)
        .toArray();
  }
}
