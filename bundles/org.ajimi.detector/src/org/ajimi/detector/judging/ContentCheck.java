package org.ajimi.detector.judging;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.duplicates.features.FeatureColumn;
import org.ajimi.duplicates.features.FeatureTable;
import org.ajimi.duplicates.features.Features;
import org.ajimi.duplicates.features.PairFeature;
import org.ajimi.duplicates.features.RecipePair;
import org.ajimi.duplicates.features.SameContent;

/** Asks {@link SameContent} about every pair, in the batches that features are measured in. */
final class ContentCheck implements PairFeature {
  private static final FeatureColumn SAME = new FeatureColumn("same", "", "", false);

  private ContentCheck() {}

  /** The indexes of the pairs that are the same after normalising. */
  static BitSet of(Corpus corpus, List<RecipePair> pairs, Progress progress) {
    FeatureTable table =
        new Features(List.of(new ContentCheck())).measure(corpus, pairs, List.of(SAME), progress);
    var same = new BitSet();
    IntStream.range(0, pairs.size())
        .filter(row -> table.value(row, SAME.name()).isPresent())
        .forEach(same::set);
    return same;
  }

  @Override
  public List<FeatureColumn> columns() {
    return List.of(SAME);
  }

  @Override
  public PairFeature.Measure open(Corpus corpus, Consumer<String> notes, Progress unused) {
    return (batch, values, progress) ->
        IntStream.range(0, batch.pairs().size())
            .parallel()
            .filter(
                index -> {
                  RecipePair pair = batch.pairs().get(index);
                  return SameContent.of(
                      batch.recipe(pair.recipe()).recipe(), batch.recipe(pair.original()).recipe());
                })
            .forEach(index -> values.set(index, SAME, 1));
  }
}
