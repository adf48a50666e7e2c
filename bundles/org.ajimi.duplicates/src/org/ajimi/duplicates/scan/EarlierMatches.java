package org.ajimi.duplicates.scan;

import static org.ajimi.core.Language.say;

import java.util.BitSet;
import org.ajimi.core.Progress;

/**
 * Finds each recipe's most similar earlier recipe, exactly. Two searches give the same answer, and
 * the quicker is run: {@link PooledSearch} where the threshold is high and few pairs meet it, and
 * {@link BitmapSearch} everywhere else. Where many recipes are nearly the same, a {@link
 * TemplateSearch} settles those first.
 */
public final class EarlierMatches {
  private EarlierMatches() {}

  /**
   * Of equally similar originals the earliest wins, and an original shares at least one gram.
   *
   * @param order every storage position, earliest recipe first
   * @param queries the storage positions to find an original for
   * @param minSimilarity inclusive, from 0 to 1
   * @param previous what a search of the first recipes found at this threshold or a lower one
   */
  public static BestMatches find(
      GramSets sets,
      int[] order,
      BitSet queries,
      double minSimilarity,
      PreviousMatches previous,
      Progress progress) {
    return search(SearchState.of(sets, order, queries, minSimilarity, previous), progress);
  }

  static BestMatches search(SearchState whole, Progress progress) {
    SearchState scan = whole;
    var templates = new TemplateSearch(scan);
    if (templates.isWorthwhile(progress)) {
      scan = templates.run(say("Comparing near-identical recipes", "ほぼ同じレシピを比較しています"), progress);
    }
    return compare(scan, progress);
  }

  /** As {@link #find}, but only among some originals, none of which is a query. */
  public static BestMatches among(
      GramSets sets,
      int[] order,
      BitSet queries,
      BitSet originals,
      double minSimilarity,
      Progress progress) {
    // Two recipes meet only if one is fresh. A TemplateSearch would let two queries meet.
    var matches = new BestMatches(order, sets.size());
    return compare(
        new SearchState(
            sets, order, queries, originals, new JaccardThreshold(minSimilarity), matches),
        progress);
  }

  private static BestMatches compare(SearchState scan, Progress progress) {
    String stage = say("Comparing recipes", "レシピを比較しています");
    if (PooledSearch.suits(scan)) {
      new PooledSearch(scan).run(stage, progress);
    } else {
      new BitmapSearch(scan).run(stage, progress, BitmapSearch.BLOCK);
    }
    return scan.matches();
  }
}
