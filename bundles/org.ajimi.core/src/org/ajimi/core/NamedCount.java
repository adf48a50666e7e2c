package org.ajimi.core;

import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** How many there are of something: one bar of a chart. */
public record NamedCount(String name, int count) {
  /** The commonest first, and equal ones by name. */
  public static List<NamedCount> ranked(Map<String, Integer> counts) {
    return counts.entrySet().stream()
        .map(entry -> new NamedCount(entry.getKey(), entry.getValue()))
        .sorted(
            Comparator.comparingInt(NamedCount::count).reversed().thenComparing(NamedCount::name))
        .toList();
  }
}
