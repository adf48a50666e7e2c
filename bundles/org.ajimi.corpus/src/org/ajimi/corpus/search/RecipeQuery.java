package org.ajimi.corpus.search;

import static org.ajimi.core.Language.say;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ajimi.corpus.search.SearchGlossary.Synonyms;
import org.ajimi.project.Project;

/**
 * What to look for. An empty text, author or category matches every recipe.
 *
 * @param text words that must all occur; quotation marks keep spaces within one
 * @param from the first day, in Japan
 * @param to the last day, in Japan
 * @param exact whether only width and case may differ from what was typed
 * @param synonyms for some of the {@link #words}, other names that serve as well
 * @param among if present, the numbers of the only recipes that may match
 */
public record RecipeQuery(
    String text,
    String author,
    String category,
    Optional<LocalDate> from,
    Optional<LocalDate> to,
    int minReports,
    Order order,
    boolean exact,
    Map<String, Synonyms> synonyms,
    Optional<BitSet> among) {
  private static final int DESCRIBED = 12;
  private static final Pattern WORD = Pattern.compile("[\"“”]([^\"“”]*)[\"“”]|(\\S+)");

  /** How results are ranked. Ties stay in the order of import. */
  public enum Order {
    /** Recipes whose title has every word come first. */
    MATCH,
    NEWEST,
    OLDEST,
    REPORTS
  }

  public RecipeQuery(
      String text,
      String author,
      String category,
      Optional<LocalDate> from,
      Optional<LocalDate> to,
      int minReports,
      Order order) {
    this(text, author, category, from, to, minReports, order, false, Map.of(), Optional.empty());
  }

  public static RecipeQuery of(String text) {
    return new RecipeQuery(text, "", "", Optional.empty(), Optional.empty(), 0, Order.MATCH);
  }

  /** The same, finding only what was typed: no other kana, dash, accent or synonym. */
  public RecipeQuery asTyped() {
    return new RecipeQuery(
        text, author, category, from, to, minReports, order, true, Map.of(), among);
  }

  /** The same, also finding the words by the dictionaries' other names, unless it is exact. */
  public RecipeQuery widened(SearchGlossary glossary, Project project) {
    return new RecipeQuery(
        text,
        author,
        category,
        from,
        to,
        minReports,
        order,
        exact,
        exact ? Map.of() : glossary.synonyms(project, words()),
        among);
  }

  /** The same, among the recipes of these numbers only. */
  public RecipeQuery among(BitSet numbers) {
    return new RecipeQuery(
        text, author, category, from, to, minReports, order, exact, synonyms, Optional.of(numbers));
  }

  /** The ways in which one of the {@link #words} may occur. */
  List<SearchTerm> terms(String word) {
    return exact
        ? List.of(new SubstringTerm(word, Tolerance.NONE))
        : SearchTerm.allOf(word, synonyms.getOrDefault(word, Synonyms.NONE));
  }

  /** The synonyms that are searched for too, less those that another word finds anyway. */
  public List<String> alsoSearched() {
    Set<String> all = new LinkedHashSet<>();
    synonyms.forEach(
        (word, others) -> {
          Set<String> used = terms(word).stream().map(SearchTerm::text).collect(Collectors.toSet());
          for (String name : others.names()) {
            String plain = SubstringGrams.plain(name);
            if (used.contains(plain) && !plain.contains(word)) {
              all.add(name);
            }
          }
        });
    return List.copyOf(all);
  }

  /** Why {@link #widened} had to do without a dictionary, if it did. */
  public List<String> warnings() {
    return synonyms.values().stream().flatMap(it -> it.warnings().stream()).distinct().toList();
  }

  /** Tells the first few of {@link #alsoSearched}; empty if there is none. */
  public String describeSynonyms() {
    return describeSynonyms(alsoSearched(), DESCRIBED);
  }

  /** Tells so many of the names at most, and how many more there are. */
  public static String describeSynonyms(List<String> all, int most) {
    String first = all.stream().limit(most).collect(Collectors.joining(", "));
    if (all.size() > most) {
      return say("Also searched: %s and %,d more", "同義語も検索: %s ほか %,d 語", first, all.size() - most);
    }
    return all.isEmpty() ? "" : say("Also searched: %s", "同義語も検索: %s", first);
  }

  /** Whether the result is simply the corpus in the order of import, which needs no index. */
  public boolean isEverything() {
    return words().isEmpty() && equals(exact ? of(text).asTyped() : of(text));
  }

  /** The words as the index spells them. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    var matcher = WORD.matcher(SubstringGrams.plain(text));
    while (matcher.find()) {
      words.add(matcher.group(matcher.group(1) == null ? 2 : 1));
    }
    return words.stream().filter(word -> !word.isBlank()).distinct().toList();
  }
}
