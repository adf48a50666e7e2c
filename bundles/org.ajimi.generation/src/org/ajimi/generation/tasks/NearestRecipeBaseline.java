package org.ajimi.generation.tasks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ajimi.generation.runs.Prompt;

/**
 * The baseline that copies the steps of the recipe whose ingredients are most alike, by Jaccard.
 */
final class NearestRecipeBaseline {
  private NearestRecipeBaseline() {}

  static List<String> references(List<Prompt> prompts, List<Prompt> training) {
    Map<String, List<Integer>> users = new HashMap<>();
    for (int i = 0; i < training.size(); i++) {
      for (String name : training.get(i).ingredients()) {
        users.computeIfAbsent(name, key -> new ArrayList<>()).add(i);
      }
    }
    return prompts.parallelStream().map(it -> nearest(it, training, users).reference()).toList();
  }

  private static Prompt nearest(
      Prompt prompt, List<Prompt> training, Map<String, List<Integer>> users) {
    int[] shared = new int[training.size()];
    for (String name : prompt.ingredients()) {
      users.getOrDefault(name, List.of()).forEach(i -> shared[i]++);
    }
    int size = prompt.ingredients().size();
    IntToDoubleFunction likeness =
        i -> shared[i] / (double) (size + training.get(i).ingredients().size() - shared[i]);
    return training.get(
        IntStream.range(0, shared.length)
            .reduce(0, (a, b) -> likeness.applyAsDouble(b) > likeness.applyAsDouble(a) ? b : a));
  }
}
