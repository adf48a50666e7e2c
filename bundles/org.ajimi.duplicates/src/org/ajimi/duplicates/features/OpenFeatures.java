package org.ajimi.duplicates.features;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;

/** Features that are ready to measure one table after another. One thread may use them. */
public final class OpenFeatures implements AutoCloseable {
  private static final int BATCH = 1024;

  private final List<PairFeature.Measure> open = new ArrayList<>();

  OpenFeatures(
      Corpus corpus, List<PairFeature> features, Consumer<String> notes, Progress progress) {
    try {
      features.forEach(feature -> open.add(feature.open(corpus, notes, progress)));
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /**
   * @param recipes gives those of some rising numbers, in the same order
   */
  public FeatureTable measure(
      List<RecipePair> pairs,
      List<FeatureColumn> columns,
      Function<int[], List<StoredRecipe>> recipes,
      Progress progress) {
    var table = new FeatureTable(columns, pairs);
    fill(table, recipes, progress);
    return table;
  }

  void fill(FeatureTable table, Function<int[], List<StoredRecipe>> recipes, Progress progress) {
    int size = table.pairs().size();
    progress.begin(say("Measuring pairs", "ペアの特徴量を計算中"), size);
    var batches = new PairBatches(table.pairs());
    for (int from = 0; from < size; from += BATCH) {
      int[] rows = batches.rows(from, Math.min(size, from + BATCH));
      PairBatch batch = batches.read(recipes, rows);
      for (PairFeature.Measure each : open) {
        each.measure(batch, (pair, column, v) -> table.set(rows[pair], column, v), progress);
      }
      progress.advance(rows.length);
    }
  }

  @Override
  public void close() {
    open.forEach(PairFeature.Measure::close);
  }
}
