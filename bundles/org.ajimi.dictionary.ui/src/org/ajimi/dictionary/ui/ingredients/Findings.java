package org.ajimi.dictionary.ui.ingredients;

import org.ajimi.core.Progress;
import org.ajimi.corpus.Corpus;
import org.ajimi.dictionary.ingredients.ClusterRequest;
import org.ajimi.dictionary.ingredients.Survey;
import org.ajimi.dictionary.ingredients.clusters.Clustering;

/** What a request found in the corpus, before any ruling. */
record Findings(ClusterRequest request, Survey survey, Clustering clustering) {
  static Findings of(ClusterRequest request, Survey survey, Progress progress) {
    return new Findings(request, survey, survey.cluster(request, progress));
  }

  static Findings find(Corpus corpus, ClusterRequest request, Progress progress) {
    return of(request, Survey.of(corpus, request, progress), progress);
  }
}
