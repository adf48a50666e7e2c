package org.ajimi.generation.runs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.duplicates.scan.Families;
import org.ajimi.duplicates.scan.GramSets;

/**
 * Groups recipes that are near-copies by any of their texts, as the duplicate scan measures them.
 */
final class NearCopies implements AutoCloseable {
  /** The scan's usual threshold. */
  private static final double SIMILARITY = 0.5;

  private final List<GramSets.Builder> kinds = new ArrayList<>();
  private int count;

  /** Every recipe has the same kinds of text, in the same order. */
  void add(List<String> texts) {
    for (int kind = 0; kind < texts.size(); kind++) {
      if (count == 0) {
        kinds.add(new GramSets.Builder(parts -> String.join("", parts)));
      }
      kinds.get(kind).add(List.of(texts.get(kind)));
    }
    count++;
  }

  /** For each recipe, a number that it shares with its near-copies. */
  int[] groups(Progress progress) {
    var families = new Families(count);
    kinds.forEach(texts -> families.join(texts.build(progress), SIMILARITY, progress));
    return IntStream.range(0, count).map(families::of).toArray();
  }

  @Override
  public void close() {
    kinds.forEach(GramSets.Builder::close);
  }
}
