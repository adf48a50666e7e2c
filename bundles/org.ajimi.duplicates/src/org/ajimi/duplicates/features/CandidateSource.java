package org.ajimi.duplicates.features;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;

/**
 * Another way to find a recipe's likely original. It is contributed as a {@link PairFeature} is.
 */
public interface CandidateSource {
  /** One lower-case word, as {@code --source} takes it. */
  String name();

  /** In the current language. */
  String title();

  /** Pairs some of the queries, each with one or a few recipes that come before it in the order. */
  List<RecipePair> find(Search search, Progress progress);

  /**
   * What a source is asked. None of it may be changed.
   *
   * @param order the number of every recipe, earliest first, unless one imported source is scanned
   *     against another. Then that other comes first
   * @param originals how many recipes, from the first in the order, may be originals. Pairs with
   *     any other are dropped
   * @param queries the numbers of the recipes that want an original
   * @param minSimilarity the scan's least Jaccard similarity, for sources that compare text
   * @param notes takes what the user should know
   */
  record Search(
      Corpus corpus,
      int[] order,
      int originals,
      BitSet queries,
      double minSimilarity,
      Consumer<String> notes) {
    public BitSet possibleOriginals() {
      var possible = new BitSet();
      Arrays.stream(order, 0, originals).forEach(possible::set);
      return possible;
    }
  }
}
