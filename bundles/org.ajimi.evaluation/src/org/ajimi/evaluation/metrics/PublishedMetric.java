package org.ajimi.evaluation.metrics;

import org.ajimi.core.KeyedService;

/** A metric that the papers report. Each task chooses those of its own paper to compare runs by. */
public abstract class PublishedMetric extends KeyedService.Named implements TextMetric {
  PublishedMetric(String key, String title, int order) {
    super(key, title, title, order);
  }

  @Override
  public boolean comparesRuns() {
    return false;
  }
}
