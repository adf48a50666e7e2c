package org.ajimi.generation.tasks;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Ranks a search's texts by how much of the others each one covers (minimum Bayes risk). The
 * likeliest title is a short and empty one; the one that the others agree with says more, and is
 * more often right.
 */
final class Consensus {
  /** How much more a missing word weighs than a needless one. */
  private static double beta() {
    return Double.parseDouble(System.getProperty("beta", "1.5"));
  }

  private Consensus() {}

  static List<String> ranked(List<String> texts, Function<String, List<String>> words) {
    List<Set<String>> bags = texts.stream().map(text -> Set.copyOf(words.apply(text))).toList();
    double[] support =
        bags.stream()
            .mapToDouble(bag -> bags.stream().mapToDouble(other -> agreement(bag, other)).sum())
            .toArray();
    return IntStream.range(0, texts.size())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -support[i]))
        .map(texts::get)
        .toList();
  }

  private static double agreement(Set<String> text, Set<String> other) {
    double shared = text.stream().filter(other::contains).count();
    return shared == 0 ? 0 : shared / (beta() * beta() * other.size() + text.size());
  }
}
