package org.ajimi.dictionary;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.ajimi.core.Digest;
import org.ajimi.dictionary.DictionaryLine.Verb;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.FoodReadings;
import org.ajimi.text.KanaNormaliser;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A dictionary at one moment, which any thread may read. Names are looked up by {@link
 * DictionaryLine#key}. It may hold {@link DictionaryFaults}: of two lines on a name the first then
 * counts.
 */
public final class DictionarySnapshot {
  public static final DictionarySnapshot EMPTY = new DictionarySnapshot(List.of());

  private final List<DictionaryLine> allLines;
  private final Map<String, DictionaryLine> names = new LinkedHashMap<>();
  private final Set<String> rejected = new HashSet<>();
  private final Map<String, String> readings = new HashMap<>();

  /** Of the names that have been followed so far, so that a long chain is followed once. */
  private final Map<String, String> canonicals = new ConcurrentHashMap<>();

  private volatile Optional<SortedMap<String, List<String>>> grouped = Optional.empty();
  private volatile Optional<TermHierarchy> ranked = Optional.empty();

  public DictionarySnapshot(Collection<DictionaryLine> lines) {
    List<DictionaryLine> sorted = new ArrayList<>(lines);
    Collections.sort(sorted);
    allLines = Collections.unmodifiableList(sorted);
    for (DictionaryLine line : allLines) {
      switch (line.verb()) {
        case NAME -> names.putIfAbsent(line.subject(), line);
        case REJECTED -> rejected.add(line.subject());
        case READING -> readings.putIfAbsent(DictionaryLine.key(line.name()), line.other());
        case APART, BROADER, COMMENT, STARTER -> {}
      }
    }
  }

  /** Every line, sorted. */
  public List<DictionaryLine> lines() {
    return allLines;
  }

  public List<DictionaryLine> lines(Verb verb) {
    return allLines.stream().filter(line -> line.verb() == verb).toList();
  }

  /** The accepted names, variants included, sorted. */
  public List<String> names() {
    return names.values().stream().map(DictionaryLine::name).toList();
  }

  public boolean contains(String name) {
    return names.containsKey(DictionaryLine.key(name));
  }

  public boolean isRejected(String name) {
    return rejected.contains(DictionaryLine.key(name));
  }

  /** The name's canonical form, followed to its end; else the name itself. */
  public String canonical(String name) {
    DictionaryLine first = lineOf(name);
    if (first.other().isEmpty()) {
      return first.name();
    }
    List<String> chain = chain(name, canonicals::containsKey);
    String last = chain.get(chain.size() - 1);
    String canonical =
        canonicals.getOrDefault(
            last, Collections.min(chain.subList(chain.indexOf(last), chain.size())));
    chain.forEach(passed -> canonicals.put(passed, canonical));
    return canonical;
  }

  /** The name, its canonical form, that one's, and so on. A cycle ends with a repeated name. */
  List<String> chain(String name) {
    return chain(name, any -> false);
  }

  private List<String> chain(String name, Predicate<String> isLast) {
    List<String> chain = new ArrayList<>(2);
    Set<String> seen = new HashSet<>();
    String next = name;
    while (!next.isEmpty()) {
      DictionaryLine line = lineOf(next);
      chain.add(line.name());
      next = seen.add(line.name()) && !isLast.test(line.name()) ? line.other() : "";
    }
    return chain;
  }

  DictionaryLine lineOf(String name) {
    return names.getOrDefault(DictionaryLine.key(name), new DictionaryLine(Verb.NAME, name, ""));
  }

  /** Each canonical form with all its spellings, itself first. */
  public SortedMap<String, List<String>> groups() {
    if (grouped.isEmpty()) {
      grouped = Optional.of(buildGroups());
    }
    return grouped.orElseThrow();
  }

  private SortedMap<String, List<String>> buildGroups() {
    SortedMap<String, List<String>> groups = new TreeMap<>();
    for (String name : names()) {
      String canonical = canonical(name);
      List<String> group = groups.computeIfAbsent(canonical, c -> new ArrayList<>(List.of(c)));
      if (!name.equals(canonical)) {
        group.add(name);
      }
    }
    groups.replaceAll((canonical, group) -> List.copyOf(group));
    return Collections.unmodifiableSortedMap(groups);
  }

  /** The spellings that share this name's canonical form, that form first. */
  public List<String> group(String name) {
    String canonical = canonical(name);
    return groups().getOrDefault(canonical, List.of(canonical));
  }

  /** Which name is a kind of which. */
  public TermHierarchy hierarchy() {
    if (ranked.isEmpty()) {
      ranked = Optional.of(new TermHierarchy(this));
    }
    return ranked.orElseThrow();
  }

  /**
   * In katakana: the dictionary's, else that of {@link FoodReadings}. Empty if neither can tell.
   */
  public Optional<String> reading(String name) {
    return listedReading(name)
        .or(() -> Optional.of(guessedReading(DictionaryLine.key(name))))
        .filter(DictionaryLine::isKatakana);
  }

  /** In katakana, if the dictionary gives one. */
  public Optional<String> listedReading(String name) {
    return Optional.ofNullable(readings.get(DictionaryLine.key(name)));
  }

  private static String guessedReading(String key) {
    String read = CharacterClasses.hasKanji(key) ? FoodReadings.of(FoodReadings.respelt(key)) : key;
    return KanaNormaliser.katakana(read).replace(" ", "").replace("・", "");
  }

  /** The latest edition that it was offered. One that does not say began with the first. */
  int starterEdition() {
    return lines(Verb.STARTER).stream()
        .mapToInt(line -> Integer.parseInt(line.name()))
        .max()
        .orElse(1);
  }

  /** A short name for this content, for provenance. */
  public String version() {
    return Digest.hex(DictionaryText.of(this), 6);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DictionarySnapshot that && allLines.equals(that.allLines);
  }

  @Override
  public int hashCode() {
    return allLines.hashCode();
  }

  @Override
  public String toString() {
    return DictionaryText.of(this);
  }
}
