package org.ajimi.dictionary.dishes;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ajimi.core.NamedCount;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.tables.Json;
import org.ajimi.tables.Sheet;

/** Every title's dish under one state of the dictionary. Any thread may read it. */
public final class DishCoverage {
  /** Beyond so many changed words, testing signatures costs more than it saves. */
  private static final int MOST_WORDS = 48;

  /** Receives a title's number, and the index of its term or {@link DishFinder#NONE}. */
  interface Visitor {
    void visit(int title, int term);
  }

  /** A step of the curve: so many of the commonest dishes cover this share of the titles. */
  public record Step(int dishes, NamedCount dish, double share) {}

  /** The signatures and terms of a page's titles. Counts are by term + 1. */
  private record PageCoverage(long[] signatures, int[] terms, int[] counts) {}

  private final TitleCollection titles;
  private final DishExtractor extractor;
  private final List<PageCoverage> pages;
  private final int[] counts;

  private DishCoverage(
      TitleCollection titles, DishExtractor extractor, IntFunction<PageCoverage> pageCoverage) {
    this.titles = titles;
    this.extractor = extractor;
    pages = IntStream.range(0, titles.pages().size()).parallel().mapToObj(pageCoverage).toList();
    counts = new int[extractor.terms().size() + 1];
    for (PageCoverage each : pages) {
      for (int term = 0; term < counts.length; term++) {
        counts[term] += each.counts[term];
      }
    }
  }

  public static DishCoverage of(TitleCollection titles, DishExtractor extractor) {
    return new DishCoverage(
        titles,
        extractor,
        index -> {
          TitlePage page = titles.pages().get(index);
          return pageCoverage(
              TitleSignatures.of(page, extractor.method()), extractor.findAll(page), extractor);
        });
  }

  private static PageCoverage pageCoverage(
      long[] signatures, int[] terms, DishExtractor extractor) {
    int[] counts = new int[extractor.terms().size() + 1];
    for (int term : terms) {
      counts[term + 1]++;
    }
    return new PageCoverage(signatures, terms, counts);
  }

  /** The coverage under an edited dictionary. Only titles that may hold a changed word are read. */
  public DishCoverage after(DictionarySnapshot edited) {
    if (edited == extractor.snapshot()) {
      return this;
    }
    var next = new DishExtractor(edited, extractor.method());
    var shift = TermShift.between(extractor.terms(), next.terms());
    long[] words = TitleSignatures.of(shift.changed());
    return new DishCoverage(
        titles,
        next,
        index -> {
          TitlePage page = titles.pages().get(index);
          PageCoverage old = pages.get(index);
          int[] terms =
              shift.changed().size() > MOST_WORDS
                  ? next.findAll(page)
                  : refreshed(page, old, shift.successors(), words, next.finder());
          return pageCoverage(old.signatures, terms, next);
        });
  }

  /** For counting only the titles of these numbers: the others have no dish. */
  DishCoverage among(BitSet numbers) {
    return new DishCoverage(
        titles,
        extractor,
        index -> {
          PageCoverage all = pages.get(index);
          int first = titles.first(index);
          int[] terms = new int[all.terms.length];
          Arrays.setAll(terms, at -> numbers.get(first + at) ? all.terms[at] : DishFinder.NONE);
          return pageCoverage(all.signatures, terms, extractor);
        });
  }

  private static int[] refreshed(
      TitlePage page, PageCoverage old, int[] successors, long[] words, DishFinder finder) {
    int[] terms = new int[page.size()];
    for (int title = 0; title < terms.length; title++) {
      terms[title] =
          TitleSignatures.mayHoldAny(old.signatures, title, words)
              ? finder.find(page.text(), page.start(title), page.end(title))
              : successors[old.terms[title] + 1];
    }
    return terms;
  }

  public TitleCollection titles() {
    return titles;
  }

  public DishExtractor extractor() {
    return extractor;
  }

  public int covered() {
    return titles.size() - counts[0];
  }

  /** From 0 to 1; 0 if there are no titles. */
  public double share() {
    return (double) covered() / Math.max(1, titles.size());
  }

  public String describe() {
    return describe(covered(), titles.size());
  }

  static String describe(long covered, long titles) {
    return say(
        "%,d of %,d titles have a dish (%.1f%%).",
        "%2$,d 件中 %1$,d 件のタイトルに料理名があります（%3$.1f%%）。",
        covered,
        titles,
        100.0 * covered / Math.max(1, titles));
  }

  /** The dishes that occur, the commonest first. */
  public List<NamedCount> dishes() {
    return NamedCount.ranked(totals(DishTerm::dish));
  }

  /** For every canonical form and broader term, how many titles have it or a dish under it. */
  public Map<String, Integer> kinds() {
    Map<String, Integer> byKey = new HashMap<>();
    totals(DishTerm::dish)
        .forEach((dish, count) -> lineage(dish).forEach(k -> byKey.merge(k, count, Integer::sum)));
    Map<String, Integer> kinds = new HashMap<>();
    for (String term : extractor.snapshot().hierarchy().terms()) {
      kinds.put(term, byKey.getOrDefault(DictionaryLine.key(term), 0));
    }
    return kinds;
  }

  /** The keys of a dish and of all that it is a kind of. */
  private Set<String> lineage(String dish) {
    Set<String> keys = new HashSet<>(Set.of(DictionaryLine.key(dish)));
    for (String ancestor : extractor.snapshot().hierarchy().ancestors(dish)) {
      keys.add(DictionaryLine.key(ancestor));
    }
    return keys;
  }

  /** How many titles were found by each name. */
  public Map<String, Integer> names() {
    return totals(DishTerm::name);
  }

  private Map<String, Integer> totals(Function<DishTerm, String> key) {
    Map<String, Integer> totals = new HashMap<>();
    List<DishTerm> terms = extractor.terms();
    for (int term = 0; term < terms.size(); term++) {
      if (counts[term + 1] > 0) {
        totals.merge(key.apply(terms.get(term)), counts[term + 1], Integer::sum);
      }
    }
    return totals;
  }

  public List<Step> curve() {
    List<Step> steps = new ArrayList<>();
    int sum = 0;
    for (NamedCount dish : dishes()) {
      sum += dish.count();
      steps.add(new Step(steps.size() + 1, dish, (double) sum / titles.size()));
    }
    return steps;
  }

  /** The numbers of the titles that have no dish. */
  public int[] unmatched() {
    var numbers = IntStream.builder();
    forEach(
        (title, term) -> {
          if (term == DishFinder.NONE) {
            numbers.add(title);
          }
        });
    return numbers.build().toArray();
  }

  public Sheet unmatchedTable() {
    return new Sheet(
        "unmatched",
        List.of(TitleFile.TITLE),
        rows ->
            IntStream.of(unmatched())
                .forEach(n -> rows.accept(Json.object().put(TitleFile.TITLE, titles.get(n)))));
  }

  /** The numbers of the titles whose dish this is, however it is spelt. */
  public BitSet withDish(String dish) {
    String key = canonicalKey(dish);
    return withDishes(found -> DictionaryLine.key(found).equals(key));
  }

  /** The numbers of the titles whose dish is this one, or under it at any depth. */
  public BitSet withKind(String kind) {
    String key = canonicalKey(kind);
    return withDishes(found -> lineage(found).contains(key));
  }

  private String canonicalKey(String name) {
    return DictionaryLine.key(extractor.snapshot().canonical(name.strip()));
  }

  private BitSet withDishes(Predicate<String> isWanted) {
    var wanted = new BitSet();
    List<DishTerm> terms = extractor.terms();
    for (int term = 0; term < terms.size(); term++) {
      wanted.set(
          term + 1,
          counts[term + 1] > 0
              && terms.get(term).isName()
              && isWanted.test(terms.get(term).dish()));
    }
    var numbers = new BitSet(titles.size());
    forEach((title, term) -> numbers.set(title, wanted.get(term + 1)));
    return numbers;
  }

  private void forEach(Visitor visitor) {
    for (int page = 0; page < pages.size(); page++) {
      int[] terms = terms(page);
      for (int title = 0; title < terms.length; title++) {
        visitor.visit(titles.first(page) + title, terms[title]);
      }
    }
  }

  int[] terms(int page) {
    return pages.get(page).terms;
  }

  public Optional<String> dish(int title) {
    int page = titles.pageOf(title);
    int term = terms(page)[title - titles.first(page)];
    return term == DishFinder.NONE
        ? Optional.empty()
        : Optional.of(extractor.terms().get(term).dish());
  }
}
