package org.ajimi.dictionary.dishes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.ajimi.core.NamedCount;
import org.ajimi.dictionary.DictionaryEdit;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;
import org.ajimi.text.FoodReadings;

/** Suggests names that are read alike as variants of one another. Any thread may call. */
public final class VariantSuggester {
  /** A name that may belong under another's canonical form, with the titles of both. */
  public record Suggestion(
      String name, int titles, String canonical, int canonicalTitles, String reading) {
    public DictionaryEdit accept() {
      return DictionaryEdit.makeVariants(List.of(name), canonical);
    }

    public DictionaryEdit acceptReversed() {
      return DictionaryEdit.makeVariants(List.of(canonical), name);
    }

    public DictionaryEdit refuse() {
      return DictionaryEdit.separate(name, canonical);
    }
  }

  private final Map<String, String> sounds = new ConcurrentHashMap<>();

  String sound(String name) {
    return sounds.computeIfAbsent(name, FoodReadings::dishKey);
  }

  /** For each reading, the dishes that have a name so read, the commonest first. */
  Map<String, List<NamedCount>> dishesBySound(DishCoverage coverage) {
    Map<String, Integer> counts = new HashMap<>();
    coverage.dishes().forEach(dish -> counts.put(dish.name(), dish.count()));
    Map<String, Map<String, Integer>> alike = new HashMap<>();
    for (var group : coverage.extractor().snapshot().groups().entrySet()) {
      String dish = group.getKey();
      for (String name : group.getValue()) {
        for (String written :
            List.of(name, coverage.extractor().snapshot().listedReading(name).orElse(name))) {
          alike
              .computeIfAbsent(sound(written), s -> new HashMap<>())
              .put(dish, counts.getOrDefault(dish, 0));
        }
      }
    }
    Map<String, List<NamedCount>> dishes = new TreeMap<>();
    alike.forEach((sound, group) -> dishes.put(sound, NamedCount.ranked(group)));
    return dishes;
  }

  /**
   * Those that concern most titles first. Two dishes are left out if there is a "never merge"
   * between them, or one is a kind of the other.
   */
  public List<Suggestion> suggest(DishCoverage coverage) {
    DictionarySnapshot snapshot = coverage.extractor().snapshot();
    Set<Set<String>> settled = new HashSet<>();
    for (DictionaryLine pair : snapshot.lines(DictionaryLine.Verb.APART)) {
      settled.add(
          Set.copyOf(List.of(snapshot.canonical(pair.name()), snapshot.canonical(pair.other()))));
    }
    List<Suggestion> suggestions = new ArrayList<>();
    for (List<NamedCount> dishes : dishesBySound(coverage).values()) {
      for (int rarer = 1; rarer < dishes.size(); rarer++) {
        NamedCount dish = dishes.get(rarer);
        dishes.subList(0, rarer).stream()
            .filter(target -> !snapshot.hierarchy().isUnder(dish.name(), target.name()))
            .filter(target -> !snapshot.hierarchy().isUnder(target.name(), dish.name()))
            .filter(target -> settled.add(Set.of(dish.name(), target.name())))
            .findFirst()
            .map(
                target ->
                    new Suggestion(
                        dish.name(),
                        dish.count(),
                        target.name(),
                        target.count(),
                        snapshot.reading(dish.name()).orElse("")))
            .ifPresent(suggestions::add);
      }
    }
    suggestions.sort(
        Comparator.comparingInt(Suggestion::titles)
            .thenComparingInt(Suggestion::canonicalTitles)
            .reversed());
    return suggestions;
  }

  public static Sheet table(List<Suggestion> suggestions) {
    return Sheet.of(
        "variants",
        List.of("name", "titles", "canonical", "canonical_titles", "reading"),
        suggestions,
        s ->
            Json.object()
                .put("name", s.name)
                .put("titles", s.titles)
                .put("canonical", s.canonical)
                .put("canonical_titles", s.canonicalTitles)
                .put("reading", s.reading));
  }
}
