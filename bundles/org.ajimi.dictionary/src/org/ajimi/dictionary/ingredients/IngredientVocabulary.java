package org.ajimi.dictionary.ingredients;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ajimi.core.Memoizer;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;
import org.ajimi.project.Project;

/**
 * Looks a name up in an ingredient dictionary as people write it: as listed, or else in another
 * kind of kana, number or spacing. Any thread may call.
 */
public final class IngredientVocabulary {
  private final DictionarySnapshot dictionary;

  /** Canonical forms. A spelling that several share has them all, and finds none. */
  private final Map<String, Set<String>> bySpelling = new HashMap<>();

  private final Memoizer<String, Optional<String>> found = new Memoizer<>(this::lookUp);

  public IngredientVocabulary(DictionarySnapshot dictionary) {
    this.dictionary = dictionary;
    dictionary
        .groups()
        .forEach(
            (canonical, names) ->
                names.forEach(
                    name ->
                        bySpelling
                            .computeIfAbsent(
                                Pronunciation.spelling(DictionaryLine.key(name)),
                                any -> new HashSet<>())
                            .add(canonical)));
  }

  public static IngredientVocabulary of(Project project) {
    return new IngredientVocabulary(new DictionaryFile(project, DictionaryKind.INGREDIENTS).read());
  }

  public DictionarySnapshot dictionary() {
    return dictionary;
  }

  /** The canonical form of a name that the dictionary knows. */
  public Optional<String> find(String name) {
    return found.of(name);
  }

  /** The canonical form, or else the name itself. */
  public String canonical(String name) {
    return find(name).orElse(name);
  }

  /** What the name is a kind of, the nearest first: 豚肉 and 肉 for 豚バラ. */
  public List<String> ancestors(String name) {
    return dictionary.hierarchy().ancestors(canonical(name));
  }

  private Optional<String> lookUp(String name) {
    if (dictionary.contains(name)) {
      return Optional.of(dictionary.canonical(name));
    }
    Set<String> alike =
        bySpelling.getOrDefault(Pronunciation.spelling(DictionaryLine.key(name)), Set.of());
    return alike.size() == 1 ? alike.stream().findAny() : Optional.empty();
  }
}
