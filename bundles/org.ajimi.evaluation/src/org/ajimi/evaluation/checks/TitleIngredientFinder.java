package org.ajimi.evaluation.checks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Ingredient;
import org.ajimi.core.Memoizer;
import org.ajimi.core.Recipe;
import org.ajimi.corpus.Corpus;
import org.ajimi.corpus.StoredRecipe;
import org.ajimi.dictionary.DictionaryFile;
import org.ajimi.dictionary.DictionaryKind;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientVocabulary;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.FoodReadings;
import org.ajimi.text.Morpheme;
import org.ajimi.text.TextFolding;

/** Finds the ingredients that a title names. A word is one if the corpus lists it as one. */
final class TitleIngredientFinder {
  /** Recipes to learn names from, spread evenly over the corpus. */
  private static final int SAMPLE = 5000;

  /** In so large a sample, a name that is listed once is more often a typo than a food. */
  private static final int RARE_FROM = 1000;

  private static final int LONGEST_NAME = 4;

  /** Kinds of food and things to eat with, which a title may name though no line lists them. */
  private static final Set<String> GENERAL =
      Stream.of(
              "肉 お肉 野菜 魚 きのこ 果物 フルーツ 海鮮 ご飯 パン 麺 たれ ソース スープ ドレッシング 衣 生地 具 皮 汁 水 お湯 出汁 お出汁 ハーブ スパイス 粉 油 塩 酒 お酒 ビール 薬味 材料 調味料 クリーム 唐揚げ 焼豚"
                  .split(" "))
          .map(FoodReadings::spoken)
          .collect(Collectors.toUnmodifiableSet());

  private static final Pattern NEGATED =
      Pattern.compile("[はもを]?(なし|ナシ|無し|不要|不使用|いらず|要らず|いらな|抜き|使わ|フリー|風|みたい|のよう|に合う|にも|の代わり)");

  /** A shorter reading does not identify a word in kanji: 味 is not あじ, nor 気味 黄身. */
  private static final int MIN_KANJI_READING = 4;

  /** Two kana with more of their kind beside them belong to a longer word, as in タコライス and もちもち. */
  private static final Pattern FRAGMENT =
      Pattern.compile(
          "(?<=%1$s)%1$s{2}|%1$s{2}(?=%1$s)|([%2$s]{2})(?=\\1)"
              .formatted("[" + CharacterClasses.KATAKANA + "ー]", CharacterClasses.HIRAGANA));

  /** Cached, because a decoder looks up the same words many times. */
  private final Memoizer<String, String> spoken = new Memoizer<>(FoodReadings::spoken);

  private final Set<String> spellings;
  private final Set<String> sounds;
  private final IngredientVocabulary vocabulary;

  TitleIngredientFinder(Collection<Recipe> recipes, DictionarySnapshot synonyms) {
    vocabulary = new IngredientVocabulary(synonyms);
    Map<String, Integer> counts = new HashMap<>();
    recipes.forEach(recipe -> names(recipe).forEach(name -> counts.merge(name, 1, Integer::sum)));
    Map<String, Integer> bySound = new HashMap<>();
    counts.forEach((name, count) -> bySound.merge(spoken.of(name), count, Integer::sum));
    int least = recipes.size() < RARE_FROM ? 1 : 2;
    bySound
        .entrySet()
        .removeIf(
            it ->
                it.getValue() < least || it.getKey().length() < 2 || GENERAL.contains(it.getKey()));
    sounds = bySound.keySet();
    spellings = counts.keySet();
  }

  static TitleIngredientFinder of(Corpus corpus) {
    int size = corpus.version().size();
    int count = Math.min(size, SAMPLE);
    int[] numbers = IntStream.range(0, count).map(i -> (int) ((long) i * size / count)).toArray();
    return new TitleIngredientFinder(
        corpus.get(numbers).stream().map(StoredRecipe::recipe).toList(),
        new DictionaryFile(corpus.project(), DictionaryKind.INGREDIENTS).read());
  }

  private Stream<String> names(Recipe recipe) {
    return IngredientLine.names(recipe.ingredients()).stream();
  }

  /** The title's ingredients that neither the list nor the steps have. Its dish is none of them. */
  List<String> absent(String title, List<Morpheme> words, String dish, Recipe recipe) {
    List<String> named = named(title, words);
    named.removeIf(name -> spoken.of(name).equals(spoken.of(dish)));
    if (named.isEmpty()) {
      return named;
    }
    List<String> listed = names(recipe).map(spoken::of).toList();
    String written =
        Stream.concat(recipe.ingredients().stream().map(Ingredient::name), recipe.steps().stream())
            .collect(Collectors.joining("。"));
    String reading = spoken.of(written);
    Set<String> foods = new HashSet<>();
    names(recipe)
        .forEach(
            name -> {
              foods.add(vocabulary.canonical(name));
              foods.addAll(vocabulary.ancestors(name));
            });
    named.removeIf(
        name ->
            written.contains(name)
                || isAmong(spoken.of(name), reading, listed)
                || foods.contains(vocabulary.canonical(name))
                || hasSynonymIn(written, name));
    return named;
  }

  /** A shorter synonym would be found inside other words. */
  private boolean hasSynonymIn(String text, String name) {
    return vocabulary.dictionary().group(vocabulary.canonical(name)).stream()
        .anyMatch(same -> same.length() > 2 && text.contains(same));
  }

  /** Whether some recipe lists an ingredient in this very spelling. */
  boolean isSpelling(String name) {
    return spellings.contains(name);
  }

  /** 豚肉 is matched by 豚バラ肉, and 新玉ねぎ by 玉ねぎ. */
  private static boolean isAmong(String sound, String reading, List<String> listed) {
    return reading.contains(sound.replaceFirst("(?<=..)ニク$", ""))
        || listed.stream().anyMatch(name -> name.length() > 2 && sound.contains(name));
  }

  List<String> named(String title, List<Morpheme> words) {
    List<String> names = new ArrayList<>();
    int first = 0;
    while (first < words.size()) {
      int last = Math.min(words.size(), first + LONGEST_NAME) - 1;
      while (last >= first && !isName(title, words.get(first), words.get(last))) {
        last--;
      }
      if (last >= first && !NEGATED.matcher(title.substring(words.get(last).end())).lookingAt()) {
        names.add(title.substring(words.get(first).start(), words.get(last).end()));
      }
      first = Math.max(first, last) + 1;
    }
    return new ArrayList<>(new LinkedHashSet<>(names));
  }

  private boolean isName(String title, Morpheme first, Morpheme last) {
    boolean lone = first.equals(last);
    return !first.is("助詞")
        && !last.is("助詞")
        && (!lone || last.isNoun())
        && isListed(title.substring(first.start(), last.end()))
        && !isFragment(title, first.start(), last.end());
  }

  boolean isListed(String name) {
    String sound = spoken.of(name);
    return sounds.contains(sound)
        && (sound.length() >= MIN_KANJI_READING
            || !CharacterClasses.hasKanji(name)
            || spellings.contains(TextFolding.normalize(name)));
  }

  private static boolean isFragment(String title, int start, int end) {
    return FRAGMENT.matcher(title).useTransparentBounds(true).region(start, end).matches()
        || title.substring(0, start).endsWith(title.substring(start, end));
  }
}
