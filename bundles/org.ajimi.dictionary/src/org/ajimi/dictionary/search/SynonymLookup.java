package org.ajimi.dictionary.search;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.ajimi.core.Memoizer;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.DictionaryText;
import org.ajimi.dictionary.TermHierarchy;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;
import org.ajimi.project.CacheFile;
import org.ajimi.project.CacheInput;
import org.ajimi.project.Project;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.KanaNormaliser;

/**
 * The names that one state of a dictionary gives for a typed word: its spellings, and for an
 * ingredient those of all under it. Parsing a dictionary takes longer than a search, so the answers
 * for listed names are kept in the project's cache. Any thread may call.
 */
final class SynonymLookup {
  /** Raise it after a change here, or in how names are spelt or read. */
  private static final String FILE = "%s-synonyms-v2.bin";

  /** How the lines of the table begin. Their cells are parted by tabs, which no name has. */
  private static final String TERM_OF_KEY = "\nk";

  private static final String NAMES_OF_TERM = "\nn";
  private static final String OTHER_FOODS_OF_TERM = "\no";
  private static final String SPELLING = "\ns";

  /** A search finds a longer Japanese name anywhere, even inside another. */
  private static final int LONGEST_PART = 3;

  private final DictionaryKind kind;
  private final String text;
  private final Memoizer<DictionaryKind, IngredientVocabulary> vocabulary;
  private final String table;

  SynonymLookup(Project project, DictionaryKind kind, String text) {
    this.kind = kind;
    this.text = text;
    Path path = new DictionaryFile(project, kind).path();
    vocabulary = new Memoizer<>(any -> new IngredientVocabulary(DictionaryText.parse(text, path)));
    var cache = new CacheFile(project.cache(FILE.formatted(kind.key())));
    var checksum = new CRC32C();
    checksum.update(text.getBytes(StandardCharsets.UTF_8));
    String label = text.length() + " " + checksum.getValue();
    table =
        cache
            .read(label, CacheInput::text)
            .orElseGet(
                () -> {
                  String made = tabulate();
                  cache.write(label, out -> out.putText(made));
                  return made;
                });
  }

  boolean isOf(String dictionaryText) {
    return text.equals(dictionaryText);
  }

  List<String> names(String typed) {
    return ofTerm(NAMES_OF_TERM, typed);
  }

  /** The names that contain a short one of {@link #names} and are not among them. */
  List<String> otherFoods(String typed) {
    return kind == DictionaryKind.INGREDIENTS ? ofTerm(OTHER_FOODS_OF_TERM, typed) : List.of();
  }

  private List<String> ofTerm(String start, String typed) {
    String key = DictionaryLine.key(typed);
    Optional<String> term = cells(TERM_OF_KEY, key).map(cells -> cells.get(0));
    if (term.isEmpty() && isSpeltLikeAName(key)) {
      term = vocabulary.of(kind).find(typed);
    }
    return term.flatMap(found -> cells(start, DictionaryLine.key(found))).orElse(List.of());
  }

  /** Otherwise {@link IngredientVocabulary#find} need not be asked. */
  private boolean isSpeltLikeAName(String key) {
    return cells(SPELLING, Pronunciation.spelling(key)).isPresent()
        || CharacterClasses.hasKanji(key)
            && cells(SPELLING, Pronunciation.of(key).reading()).isPresent();
  }

  private Optional<List<String>> cells(String start, String key) {
    String head = start + key + "\t";
    int at = table.indexOf(head);
    return at < 0
        ? Optional.empty()
        : Optional.of(
            List.of(table.substring(at + head.length(), table.indexOf('\n', at + 1)).split("\t")));
  }

  private String tabulate() {
    DictionarySnapshot dictionary = vocabulary.of(kind).dictionary();
    TermHierarchy hierarchy = dictionary.hierarchy();
    Map<String, List<String>> byPart =
        kind == DictionaryKind.INGREDIENTS ? byPart(dictionary) : Map.of();
    Set<String> lines = new LinkedHashSet<>();
    for (String term : hierarchy.terms()) {
      Set<String> names = new LinkedHashSet<>(dictionary.group(term));
      for (String name : names) {
        String key = DictionaryLine.key(name);
        lines.add(TERM_OF_KEY + key + "\t" + term);
        lines.add(SPELLING + Pronunciation.spelling(key) + "\t");
        dictionary
            .reading(name)
            .ifPresent(kana -> lines.add(SPELLING + Pronunciation.spelling(kana) + "\t"));
      }
      if (kind == DictionaryKind.INGREDIENTS) {
        hierarchy.descendants(term).forEach(narrower -> names.addAll(dictionary.group(narrower)));
      }
      lines.add(NAMES_OF_TERM + DictionaryLine.key(term) + "\t" + String.join("\t", names));
      Set<String> others = new LinkedHashSet<>();
      for (String name : names) {
        others.addAll(byPart.getOrDefault(KanaNormaliser.katakana(name), List.of()));
      }
      names.forEach(name -> others.remove(DictionaryLine.key(name)));
      if (!others.isEmpty()) {
        lines.add(
            OTHER_FOODS_OF_TERM + DictionaryLine.key(term) + "\t" + String.join("\t", others));
      }
    }
    return String.join("", lines) + "\n";
  }

  /** The keys of the Japanese names, under each of their short parts in katakana. */
  private static Map<String, List<String>> byPart(DictionarySnapshot dictionary) {
    Stream<String> names =
        dictionary.hierarchy().terms().stream().flatMap(term -> dictionary.group(term).stream());
    Map<String, List<String>> byPart = new HashMap<>();
    for (String name : names.filter(CharacterClasses::hasJapanese).toList()) {
      String key = DictionaryLine.key(name);
      String folded = KanaNormaliser.katakana(key);
      for (int length = 1; length <= LONGEST_PART && length < folded.length(); length++) {
        for (int at = 0; at + length <= folded.length(); at++) {
          byPart
              .computeIfAbsent(folded.substring(at, at + length), any -> new ArrayList<>())
              .add(key);
        }
      }
    }
    return byPart;
  }
}
