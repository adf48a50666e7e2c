package org.ajimi.dictionary.ingredients;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ajimi.core.Memoizer;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionaryLine;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.clusters.Pronunciation;
import org.ajimi.project.Project;
import org.ajimi.text.CharacterClasses;

/**
 * Looks a name up in an ingredient dictionary as people write it: as listed, or else in another
 * kind of kana, number or spacing, or else by its reading. A form that several foods share finds
 * none, as さけ is both 酒 and 鮭. Nor does a short name in katakana find a food by sound alone: it is
 * how plants and fish are written, and ミズ is no 水. Any thread may call.
 */
public final class IngredientVocabulary {
  private static final int LONGEST_HOMOPHONE = 2;

  private final DictionarySnapshot dictionary;

  /** Each name's key with the names that it is never merged with. */
  private final Map<String, List<String>> apart = new HashMap<>();

  /** The Japanese names (true) or the others, by spelling and reading. Built when first needed. */
  private final Memoizer<Boolean, Map<String, List<String>>> indexes = new Memoizer<>(this::index);

  private final Memoizer<String, Optional<String>> found = new Memoizer<>(this::lookUp);
  private final Memoizer<String, List<String>> kinds = new Memoizer<>(this::kindsOf);

  public IngredientVocabulary(DictionarySnapshot dictionary) {
    this.dictionary = dictionary;
    for (DictionaryLine pair : dictionary.lines(DictionaryLine.Verb.APART)) {
      add(apart, DictionaryLine.key(pair.name()), pair.other());
      add(apart, DictionaryLine.key(pair.other()), pair.name());
    }
  }

  public static IngredientVocabulary of(Project project) {
    return new IngredientVocabulary(new DictionaryFile(project, DictionaryKind.INGREDIENTS).read());
  }

  public DictionarySnapshot dictionary() {
    return dictionary;
  }

  /**
   * The canonical form of a name that the dictionary knows. A rejected name has none, and no name
   * finds a food that it is ruled apart from.
   */
  public Optional<String> find(String name) {
    return found.of(name);
  }

  /** The canonical form, or else the name itself. */
  public String canonical(String name) {
    return find(name).orElse(name);
  }

  /**
   * What the name is a kind of, the nearest first: 豚肉 and 肉 for 豚バラ. A known food with a word of
   * state, size, origin or packing is a kind of that food, as 冷凍えび is of えび.
   */
  public List<String> ancestors(String name) {
    return kinds.of(name);
  }

  private List<String> kindsOf(String name) {
    List<String> listed = dictionary.hierarchy().ancestors(canonical(name));
    if (!listed.isEmpty() || dictionary.isRejected(name)) {
      return listed;
    }
    return FoodModifiers.remainders(DictionaryLine.key(name)).stream()
        .flatMap(rest -> find(rest).stream())
        .findFirst()
        .map(
            food -> Stream.concat(Stream.of(food), dictionary.hierarchy().ancestors(food).stream()))
        .map(Stream::toList)
        .filter(above -> !above.contains(canonical(name)))
        .orElse(List.of());
  }

  private Optional<String> lookUp(String name) {
    if (dictionary.contains(name)) {
      return Optional.of(dictionary.canonical(name));
    }
    if (dictionary.isRejected(name)) {
      return Optional.empty();
    }
    String key = DictionaryLine.key(name);
    Set<String> foods = alike(key).stream().map(dictionary::canonical).collect(Collectors.toSet());
    List<String> others = apart.getOrDefault(key, List.of());
    return foods.stream()
        .filter(food -> foods.size() == 1 && !onlySoundsLike(key, food))
        .filter(food -> others.stream().map(dictionary::canonical).noneMatch(food::equals))
        .findAny();
  }

  private static boolean onlySoundsLike(String key, String food) {
    return key.length() <= LONGEST_HOMOPHONE
        && key.chars().allMatch(c -> CharacterClasses.isKatakana((char) c))
        && CharacterClasses.hasKanji(food);
  }

  /** Only a name in kanji that no spelling matches needs kuromoji. */
  private List<String> alike(String key) {
    Map<String, List<String>> index = indexes.of(CharacterClasses.hasJapanese(key));
    List<String> spelt = index.getOrDefault(Pronunciation.spelling(key), List.of());
    if (!spelt.isEmpty() || !CharacterClasses.hasKanji(key)) {
      return spelt;
    }
    List<String> read = index.getOrDefault(Pronunciation.of(key).reading(), List.of());
    // A name in kana would let any homophone through, so those in kanji decide if there are any.
    List<String> inKanji = read.stream().filter(CharacterClasses::hasKanji).toList();
    return (inKanji.isEmpty() ? read : inKanji)
        .stream().filter(name -> Pronunciation.areVariants(key, DictionaryLine.key(name))).toList();
  }

  private Map<String, List<String>> index(Boolean japanese) {
    Map<String, List<String>> index = new HashMap<>();
    for (String name : dictionary.names()) {
      String key = DictionaryLine.key(name);
      if (CharacterClasses.hasJapanese(key) == japanese) {
        add(index, Pronunciation.spelling(key), name);
        if (CharacterClasses.hasKanji(key)) {
          dictionary
              .reading(name)
              .ifPresent(kana -> add(index, Pronunciation.spelling(kana), name));
        }
      }
    }
    index.remove("");
    return index;
  }

  private static void add(Map<String, List<String>> lists, String key, String name) {
    lists.computeIfAbsent(key, any -> new ArrayList<>(1)).add(name);
  }
}
