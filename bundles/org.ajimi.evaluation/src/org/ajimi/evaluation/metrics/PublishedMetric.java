package org.ajimi.evaluation.metrics;

/** A metric that the papers report. Each task chooses those of its own paper to compare runs by. */
public abstract class PublishedMetric implements TextMetric {
  private final String key;
  private final String title;
  private final int order;

  PublishedMetric(String key, String title, int order) {
    this.key = key;
    this.title = title;
    this.order = order;
  }

  @Override
  public String key() {
    return key;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public int order() {
    return order;
  }

  @Override
  public boolean comparesRuns() {
    return false;
  }
}
