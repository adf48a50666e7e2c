package org.ajimi.evaluation.metrics;

import java.util.List;

/** A metric whose score is an F-measure, and which reports its precision and recall too. */
public interface FMeasure extends TextMetric {
  double precision(List<TextPair> pairs);

  double recall(List<TextPair> pairs);

  /** Whether a table of systems' titles has its recall in place of its score. */
  default boolean recallForTitles() {
    return false;
  }
}
