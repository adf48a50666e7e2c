package org.ajimi.duplicates.scan;

import static org.ajimi.core.Language.say;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;

/** The connected components of the graph that joins texts which are similar enough. */
public final class SimilarityComponents {
  /** A forest, in which a root stands for its component. */
  private final int[] parents;

  /** Each text starts alone. */
  public SimilarityComponents(int size) {
    parents = IntStream.range(0, size).toArray();
  }

  /**
   * Joins every pair that meets the threshold, not only each text's best. It may be called again
   * with other texts.
   */
  public void join(GramSets sets, double minSimilarity, Progress progress) {
    int[] order = IntStream.range(0, parents.length).toArray();
    var all = new BitSet();
    all.set(0, order.length);
    var matches =
        new BestMatches(order, order.length, (one, other) -> parents[of(one)] = of(other));
    new PooledSearch(
            new SearchState(sets, order, all, all, new JaccardThreshold(minSimilarity), matches))
        .run(say("Finding near-copies", "ほぼ同じレシピを探しています"), progress);
  }

  /** A number that the text shares with its component alone. */
  public int of(int text) {
    int at = text;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
