package org.ajimi.dictionary.dishes;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.Statement;
import org.ajimi.dictionary.Vocabulary;
import org.ajimi.dictionary.dishes.Term.Role;
import org.ajimi.project.Project;

/**
 * Finds the dish in a title, by one method and one state of the dictionary. Any thread may call.
 */
public final class Extractor {
  /**
   * A title's dish.
   *
   * @param name the dictionary's name that the title has
   * @param dish that name's canonical form, else the name
   */
  public record Match(String name, String dish) {}

  private final Vocabulary vocabulary;
  private final DishMethod method;
  private final Term[] terms;
  private final byte[] traits;
  private final ReversedTrie trie;

  public Extractor(Vocabulary vocabulary, DishMethod method) {
    this.vocabulary = vocabulary;
    this.method = method;
    Map<String, Term> bySpelling = new LinkedHashMap<>();
    if (method == DishMethod.PHRASES) {
      Grammar.TERMS.forEach(term -> bySpelling.put(term.spelling(), term));
    }
    for (Statement line : vocabulary.statements()) {
      if (line.verb() == Statement.Verb.NAME) {
        String dish = vocabulary.canonical(line.name());
        add(term(line.name(), dish), bySpelling);
        if (method == DishMethod.PHRASES && !line.other().isEmpty() && !vocabulary.contains(dish)) {
          add(term(dish, dish), bySpelling);
        }
      } else if (line.verb() == Statement.Verb.REJECTED && method == DishMethod.PHRASES) {
        String spelling = method.spelling(line.name());
        bySpelling.putIfAbsent(spelling, new Term(spelling, Role.NO_DISH, line.name(), ""));
      }
    }
    terms = bySpelling.values().toArray(new Term[0]);
    traits = PhraseFinder.traits(terms);
    trie = new ReversedTrie(new ArrayList<>(bySpelling.keySet()));
  }

  /** By the default method, with the project's dictionary as it is now. */
  public static Extractor of(Project project) {
    return new Extractor(
        new DictionaryFile(project, DictionaryKind.DISHES).read(), DishMethod.PHRASES);
  }

  private static void add(Term term, Map<String, Term> bySpelling) {
    bySpelling.put(term.spelling(), term);
  }

  Term term(String name, String dish) {
    return method == DishMethod.PHRASES
        ? Grammar.name(name, dish)
        : new Term(name, Role.DISH, name, dish);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public DishMethod method() {
    return method;
  }

  public Optional<Match> match(String title) {
    int found = finder().find(title.toCharArray(), 0, title.length());
    return found == Finder.NONE
        ? Optional.empty()
        : Optional.of(new Match(terms[found].name(), terms[found].dish()));
  }

  public Optional<String> dish(String title) {
    return match(title).map(Match::dish);
  }

  Finder finder() {
    return method == DishMethod.PHRASES
        ? new PhraseFinder(trie, terms, traits)
        : new SuffixFinder(trie);
  }

  /** What a {@link Finder}'s results index. */
  List<Term> terms() {
    return Arrays.asList(terms);
  }

  /** Every title's dish in order, found on every core; empty text where there is none. */
  public List<String> findAll(Titles titles) {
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
        return found[title] == Finder.NONE ? "" : terms[found[title]].dish();
      }

      @Override
      public int size() {
        return found.length;
      }
    };
  }

  /** The term found in each title of the page. */
  int[] findAll(TitlePage page) {
    Finder finder = finder();
    int[] found = new int[page.size()];
    for (int title = 0; title < found.length; title++) {
      found[title] = finder.find(page.text(), page.start(title), page.end(title));
    }
    return found;
  }
}
