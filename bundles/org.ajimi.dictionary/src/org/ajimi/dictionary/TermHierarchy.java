package org.ajimi.dictionary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The tree of a dictionary's broader terms: 親子丼 is a 丼, which is ご飯もの. A name may be given in any
 * of the dictionary's spellings, and every answer is a canonical form. Any thread may read it.
 */
public final class TermHierarchy {
  private final DictionarySnapshot dictionary;

  /** Both by the key of a canonical form. */
  private final Map<String, String> parents = new HashMap<>();

  private final Map<String, List<String>> children = new HashMap<>();

  /** Of several lines on one group, that of its canonical form counts, or else the first. */
  TermHierarchy(DictionarySnapshot dictionary) {
    this.dictionary = dictionary;
    Map<String, String> spellings = new LinkedHashMap<>();
    for (DictionaryLine line : dictionary.lines(DictionaryLine.Verb.BROADER)) {
      String name = dictionary.canonical(line.name());
      String key = DictionaryLine.key(name);
      String parent = dictionary.canonical(line.other());
      boolean own = key.equals(DictionaryLine.key(line.name()));
      if (!key.equals(DictionaryLine.key(parent)) && (own || !parents.containsKey(key))) {
        parents.put(key, parent);
        spellings.put(key, name);
      }
    }
    spellings.forEach(
        (key, name) ->
            broader(name)
                .ifPresent(
                    parent ->
                        children
                            .computeIfAbsent(DictionaryLine.key(parent), any -> new ArrayList<>())
                            .add(name)));
  }

  private String key(String name) {
    return DictionaryLine.key(dictionary.canonical(name));
  }

  /** What the name is a kind of. */
  public Optional<String> broader(String name) {
    return Optional.ofNullable(parents.get(key(name)));
  }

  /** Its broader term, that one's, and so on. In a cycle, the list ends before it would repeat. */
  public List<String> ancestors(String name) {
    Set<String> found = new LinkedHashSet<>();
    Optional<String> next = broader(name);
    while (next.isPresent() && found.add(next.get())) {
      next = broader(next.get());
    }
    return List.copyOf(found);
  }

  /** Whether the name is a kind of the other, directly or not. */
  public boolean isUnder(String name, String other) {
    String wanted = key(other);
    return ancestors(name).stream().map(DictionaryLine::key).anyMatch(wanted::equals);
  }

  /** The terms directly under it. */
  public List<String> narrower(String name) {
    return Collections.unmodifiableList(children.getOrDefault(key(name), List.of()));
  }

  /** Whether any term is under it. */
  public boolean isKind(String name) {
    return !narrower(name).isEmpty();
  }

  /** The terms under it at any depth, the nearest first. */
  public List<String> descendants(String name) {
    Set<String> found = new LinkedHashSet<>();
    var waiting = new ArrayDeque<>(narrower(name));
    while (!waiting.isEmpty()) {
      String next = waiting.remove();
      if (found.add(next)) {
        waiting.addAll(narrower(next));
      }
    }
    return List.copyOf(found);
  }

  /** Every canonical form and every broader term, sorted. */
  public List<String> terms() {
    Map<String, String> terms = new HashMap<>();
    Consumer<String> add = term -> terms.putIfAbsent(DictionaryLine.key(term), term);
    dictionary.groups().keySet().forEach(add);
    parents.values().forEach(add);
    children.values().forEach(names -> names.forEach(add));
    return terms.values().stream().sorted().toList();
  }
}
