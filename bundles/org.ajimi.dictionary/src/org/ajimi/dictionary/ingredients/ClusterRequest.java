package org.ajimi.dictionary.ingredients;

import org.ajimi.dictionary.ingredients.clusters.Method;
import org.ajimi.dictionary.ingredients.clusters.Thresholds;

/** How to cluster a corpus's names. */
public record ClusterRequest(Method method, Thresholds thresholds, Learning learning) {
  public static final ClusterRequest DEFAULT =
      new ClusterRequest(Method.GUARDED, Thresholds.PUBLISHED, Learning.DEFAULT);

  public ClusterRequest with(Method other) {
    return new ClusterRequest(other, thresholds, learning);
  }
}
