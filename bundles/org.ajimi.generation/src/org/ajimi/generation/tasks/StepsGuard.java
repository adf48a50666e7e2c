package org.ajimi.generation.tasks;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.neural.seq.Guard;

/**
 * Keeps other ingredients, and repeats within a list, out of steps, and prefers those that use the
 * most of the given ones.
 */
record StepsGuard(Mentions mentions) implements Guard {
  @Override
  public boolean allows(String beginning, int added) {
    return !mentions.endsWithInvented(beginning) && !mentions.endsWithRepeat(beginning);
  }

  @Override
  public List<String> ranked(List<String> texts) {
    Map<String, Integer> faults = new HashMap<>();
    texts.forEach(text -> faults.put(text, mentions.in(text).faults()));
    return texts.stream()
        .sorted(Comparator.comparingInt(text -> faults.getOrDefault(text, 0)))
        .toList();
  }
}
