package org.ajimi.generation.tasks;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.generation.runs.TrainingWordCounts;

/**
 * Ranks titles by the share of words that each can be expected to have in common with the one that
 * the recipe's author would write.
 *
 * @param chances of the author's using each word
 */
record TitleReranker(Map<String, Double> chances) {
  /** As if the author's title had this many words. More would favour longer titles. */
  private static final double REFERENCE_WORDS = 20;

  List<String> ranked(List<String> titles) {
    Map<String, Double> overlaps = new HashMap<>();
    for (String title : titles) {
      List<String> words = TrainingWordCounts.words(title);
      overlaps.put(
          title,
          words.stream().distinct().mapToDouble(word -> chances.getOrDefault(word, 0.0)).sum()
              / (REFERENCE_WORDS + words.size()));
    }
    return titles.stream()
        .sorted(Comparator.comparingDouble(title -> -overlaps.getOrDefault(title, 0.0)))
        .toList();
  }
}
