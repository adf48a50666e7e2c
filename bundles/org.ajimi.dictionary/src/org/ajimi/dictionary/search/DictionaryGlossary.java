package org.ajimi.dictionary.search;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.CorpusVersion;
import org.ajimi.corpus.search.SearchGlossary;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.dishes.CorpusDishes;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.project.Project;
import org.osgi.service.component.annotations.Component;

/** Provides the dictionaries to the corpus's search. */
@Component(service = SearchGlossary.class)
public final class DictionaryGlossary implements SearchGlossary {
  /** The most words of a query that are tried as one name. */
  private static final int LONGEST_NAME = 4;

  /** The dictionaries as they were last read, since the window searches at every keystroke. */
  private record Known(Project project, DictionaryFile file, IngredientVocabulary vocabulary) {}

  private final Map<DictionaryKind, Known> known = new ConcurrentHashMap<>();

  @Override
  public Map<String, List<String>> synonyms(Project project, List<String> words) {
    if (words.isEmpty()) {
      return Map.of();
    }
    IngredientVocabulary foods = vocabulary(project, DictionaryKind.INGREDIENTS);
    IngredientVocabulary dishes = vocabulary(project, DictionaryKind.DISHES);
    Map<String, List<String>> synonyms = new LinkedHashMap<>();
    int start = 0;
    while (start < words.size()) {
      int end = Math.min(words.size(), start + LONGEST_NAME);
      List<String> names = names(String.join(" ", words.subList(start, end)), foods, dishes);
      while (names.isEmpty() && end > start + 1) {
        names = names(String.join(" ", words.subList(start, --end)), foods, dishes);
      }
      for (String word : words.subList(start, end)) {
        synonyms.put(word, names);
      }
      start = end;
    }
    return synonyms;
  }

  /** Its spellings, and for an ingredient those of all under it. Dishes have a filter for that. */
  private static List<String> names(
      String typed, IngredientVocabulary foods, IngredientVocabulary dishes) {
    Set<String> names = new LinkedHashSet<>();
    DictionarySnapshot ingredients = foods.dictionary();
    foods.find(typed).ifPresent(food -> names.addAll(ingredients.group(food)));
    dishes.find(typed).ifPresent(dish -> names.addAll(dishes.dictionary().group(dish)));
    for (String narrower : ingredients.hierarchy().descendants(foods.canonical(typed))) {
      names.addAll(ingredients.group(narrower));
    }
    return List.copyOf(names);
  }

  private IngredientVocabulary vocabulary(Project project, DictionaryKind kind) {
    Optional<Known> last = Optional.ofNullable(known.get(kind)).filter(it -> it.project == project);
    DictionaryFile file = last.map(Known::file).orElseGet(() -> new DictionaryFile(project, kind));
    DictionarySnapshot now = file.read();
    IngredientVocabulary vocabulary =
        last.map(Known::vocabulary)
            .filter(it -> it.dictionary() == now)
            .orElseGet(() -> new IngredientVocabulary(now));
    known.put(kind, new Known(project, file, vocabulary));
    return vocabulary;
  }

  @Override
  public Dishes dishes(Corpus corpus, CorpusVersion version) {
    return new CorpusDishes(corpus, version);
  }
}
