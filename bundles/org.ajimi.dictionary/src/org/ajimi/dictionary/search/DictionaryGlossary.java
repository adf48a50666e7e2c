package org.ajimi.dictionary.search;

import static org.ajimi.core.Language.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.ajimi.core.Problem;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.search.SearchGlossary;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.dishes.CorpusDishes;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;

/** Provides the dictionaries to the corpus's search. */
@Component(service = SearchGlossary.class)
public final class DictionaryGlossary implements SearchGlossary {
  /** The most words of a query that are tried as one name. */
  private static final int LONGEST_NAME = 4;

  /** The dictionaries as they were last read, since the window searches at every keystroke. */
  private final Map<DictionaryKind, SynonymLookup> known = new ConcurrentHashMap<>();

  @Override
  public Map<String, Synonyms> synonyms(Project project, List<String> words) {
    if (words.isEmpty()) {
      return Map.of();
    }
    List<SynonymLookup> both = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (DictionaryKind kind : List.of(DictionaryKind.INGREDIENTS, DictionaryKind.DISHES)) {
      try {
        both.add(lookup(project, kind));
      } catch (Problem unreadable) {
        warnings.add(
            say(
                "Searched without a dictionary. %s",
                "読めない辞書を使わずに検索しました。%s", Problem.describe(unreadable)));
      }
    }
    Map<String, Synonyms> synonyms = new LinkedHashMap<>();
    int start = 0;
    while (start < words.size()) {
      int end = Math.min(words.size(), start + LONGEST_NAME);
      List<String> names = names(String.join(" ", words.subList(start, end)), both);
      while (names.isEmpty() && end > start + 1) {
        names = names(String.join(" ", words.subList(start, --end)), both);
      }
      String name = String.join(" ", words.subList(start, end));
      List<String> otherFoods = both.stream().flatMap(it -> it.otherFoods(name).stream()).toList();
      for (String word : words.subList(start, end)) {
        synonyms.put(word, new Synonyms(names, otherFoods, warnings));
      }
      start = end;
    }
    return synonyms;
  }

  private static List<String> names(String typed, List<SynonymLookup> lookups) {
    return lookups.stream().flatMap(lookup -> lookup.names(typed).stream()).distinct().toList();
  }

  private SynonymLookup lookup(Project project, DictionaryKind kind) {
    String text = new DictionaryFile(project, kind).text();
    SynonymLookup lookup =
        Optional.ofNullable(known.get(kind))
            .filter(last -> last.isOf(text))
            .orElseGet(() -> new SynonymLookup(project, kind, text));
    known.put(kind, lookup);
    return lookup;
  }

  @Override
  public Dishes dishes(Corpus corpus, CorpusVersion version) {
    return new CorpusDishes(corpus, version);
  }
}
