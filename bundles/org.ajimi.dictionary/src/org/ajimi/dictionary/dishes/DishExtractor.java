package org.ajimi.dictionary.dishes;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.DishTerm.Role;
import org.ajimi.project.Project;

/** Finds the dish in a title, by one method and one dictionary snapshot. Any thread may call. */
public final class DishExtractor {
  /**
   * A title's dish.
   *
   * @param name the dictionary's name that the title has, though perhaps with words inside it or
   *     spelt otherwise
   * @param dish that name's canonical form, else the name
   * @param kind the dish's broader term
   */
  public record Match(String name, String dish, Optional<String> kind) {}

  private final DictionarySnapshot snapshot;
  private final DishMethod method;
  private final Map<String, List<String>> kindsOfDish = new ConcurrentHashMap<>();
  private final DishTerm[] terms;
  private final byte[] traits;
  private final CompoundNames compounds;
  private final ReversedTrie trie;

  public DishExtractor(DictionarySnapshot snapshot, DishMethod method) {
    this.snapshot = snapshot;
    this.method = method;
    Map<String, DishTerm> bySpelling = new LinkedHashMap<>();
    Consumer<DishTerm> add = term -> bySpelling.put(term.spelling(), term);
    if (method == DishMethod.PHRASES) {
      PhraseWords.TERMS.forEach(add);
    }
    for (DictionaryLine line : snapshot.lines()) {
      if (line.verb() == DictionaryLine.Verb.NAME) {
        String dish = snapshot.canonical(line.name());
        add.accept(term(line.name(), dish));
        if (method == DishMethod.PHRASES && !line.other().isEmpty() && !snapshot.contains(dish)) {
          add.accept(term(dish, dish));
        }
      } else if (line.verb() == DictionaryLine.Verb.REJECTED && method == DishMethod.PHRASES) {
        String spelling = method.spelling(line.name());
        bySpelling.putIfAbsent(spelling, DishTerm.word(spelling, Role.REJECTED));
      }
    }
    if (method == DishMethod.PHRASES) {
      bySpelling.replaceAll((spelling, term) -> CompoundNames.divided(term, bySpelling));
      for (DishTerm term : List.copyOf(bySpelling.values())) {
        PhraseWords.howTo(term, bySpelling)
            .forEach(way -> bySpelling.putIfAbsent(way.spelling(), way));
      }
    }
    terms = bySpelling.values().toArray(new DishTerm[0]);
    compounds = new CompoundNames(terms);
    traits = PhraseFinder.traits(terms);
    trie = new ReversedTrie(new ArrayList<>(bySpelling.keySet()));
  }

  /** By the default method, with the project's dictionary as it is now. */
  public static DishExtractor of(Project project) {
    return new DishExtractor(
        new DictionaryFile(project, DictionaryKind.DISHES).read(), DishMethod.PHRASES);
  }

  DishTerm term(String name, String dish) {
    List<String> kinds = kindsOfDish.computeIfAbsent(dish, snapshot.hierarchy()::ancestors);
    return method == DishMethod.PHRASES
        ? PhraseWords.name(name, dish, kinds)
        : new DishTerm(name, Role.DISH, name, dish, kinds);
  }

  public DictionarySnapshot snapshot() {
    return snapshot;
  }

  public DishMethod method() {
    return method;
  }

  public Optional<Match> match(String title) {
    int found = finder().find(title.toCharArray(), 0, title.length());
    return found == DishFinder.NONE
        ? Optional.empty()
        : Optional.of(new Match(terms[found].name(), terms[found].dish(), terms[found].kind()));
  }

  public Optional<String> dish(String title) {
    return match(title).map(Match::dish);
  }

  DishFinder finder() {
    return method == DishMethod.PHRASES
        ? new PhraseFinder(trie, terms, traits, compounds)
        : new SuffixFinder(trie);
  }

  /** What a {@link DishFinder}'s results index. */
  List<DishTerm> terms() {
    return Arrays.asList(terms);
  }

  /** Every title's dish in order, found on every core; empty text where there is none. */
  public List<String> findAll(TitleCollection titles) {
    int[] found = new int[titles.size()];
    IntStream.range(0, titles.pages().size())
        .parallel()
        .forEach(
            page -> {
              int[] ofPage = findAll(titles.pages().get(page));
              System.arraycopy(ofPage, 0, found, titles.first(page), ofPage.length);
            });
    return new AbstractList<>() {
      @Override
      public String get(int title) {
        return found[title] == DishFinder.NONE ? "" : terms[found[title]].dish();
      }

      @Override
      public int size() {
        return found.length;
      }
    };
  }

  /** The term found in each title of the page. */
  int[] findAll(TitlePage page) {
    DishFinder finder = finder();
    int[] found = new int[page.size()];
    for (int title = 0; title < found.length; title++) {
      found[title] = finder.find(page.text(), page.start(title), page.end(title));
    }
    return found;
  }
}
