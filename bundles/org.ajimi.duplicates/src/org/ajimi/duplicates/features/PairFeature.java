package org.ajimi.duplicates.features;

import java.util.List;
import java.util.function.Consumer;
import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;

/**
 * Measures pairs of recipes. A bundle adds one as a declarative service, and names it in {@code
 * META-INF/services} for commands that run without Equinox. Making one must cost next to nothing.
 */
public interface PairFeature {
  List<FeatureColumn> columns();

  /** One that gives at least these of its columns, and may save the work of the others. */
  default PairFeature narrowedTo(List<FeatureColumn> wanted) {
    return this;
  }

  /**
   * Gets ready to measure one table.
   *
   * @param notes takes what the user should know, such as photos that could not be read
   */
  Measure open(Corpus corpus, Consumer<String> notes, Progress progress);

  /** Is given every batch in turn by one thread, and may itself use every core. */
  interface Measure extends AutoCloseable {
    /**
     * @param progress only to be advanced by 0, so that the work can be cancelled
     */
    void measure(PairBatch batch, Values values, Progress progress);

    @Override
    default void close() {}
  }

  /** Takes a batch's values, from any thread. One that is never set, or not finite, is unknown. */
  interface Values {
    /**
     * @param pair its index in the batch
     */
    void set(int pair, FeatureColumn column, double value);
  }
}
