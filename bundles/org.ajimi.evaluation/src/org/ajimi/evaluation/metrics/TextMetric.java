package org.ajimi.evaluation.metrics;

import java.util.List;
import org.ajimi.core.KeyedService;
import org.ajimi.core.Services;

/** A service that scores outputs against their references. Several threads may call it at once. */
public interface TextMetric extends KeyedService {
  /** From 0 to 1, and higher is better. There is at least one pair, and its texts may be empty. */
  double score(List<TextPair> pairs);

  /**
   * Whether every comparison of runs has it, and not only that of a task which asks for it. Among
   * Ajimi's own, each task chooses those of its paper.
   */
  default boolean comparesRuns() {
    return !Services.isOwn(this);
  }

  static List<TextMetric> installed(Services services) {
    return KeyedService.installed(services, TextMetric.class);
  }
}
