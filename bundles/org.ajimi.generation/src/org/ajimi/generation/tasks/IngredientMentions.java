package org.ajimi.generation.tasks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ajimi.core.Recipe;
import org.ajimi.dictionary.ingredients.lines.EnglishPlurals;
import org.ajimi.evaluation.checks.FoodNameFinder;
import org.ajimi.generation.runs.Prompt;
import org.ajimi.text.CharacterClasses;
import org.ajimi.text.TextFolding;

/**
 * Finds the given ingredients in a text, and the others that it names. Steps shorten names, so any
 * key word of a name stands for it: "flour" for all-purpose flour, and 豚肉 for 豚バラ肉.
 */
public final class IngredientMentions {
  /** The characters from start up to end name an ingredient. */
  public record Mark(int start, int end, boolean given) {}

  /**
   * @param marks in order, without overlaps
   * @param unused the given ingredients that the text does not name
   */
  public record Usage(List<Mark> marks, List<String> unused, List<String> invented) {
    public int faults() {
      return unused.size() + invented.size();
    }
  }

  private static final String SENTENCE_ENDS = ".;|。";
  private static final Pattern LISTED = Pattern.compile("(?:,|\\band )\\s*(?!and$)(\\p{L}+)$");
  private static final Pattern WORD = Pattern.compile("\\p{L}+");

  /**
   * Words that ingredient lists have, but steps use for what they make or do, or take for granted.
   */
  private static final Set<String> GENERAL =
      Stream.of(
              ("water ice dough batter crust filling topping frosting icing glaze sauce dressing marinade syrup juice liquid broth stock soup gravy salad"
                      + " cake cookie pie bread loaf pastry roll muffin pancake biscuit candy toast sandwich burger patty meatball pasta noodle shell"
                      + " meat fish fruit berry vegetable green herb spice seasoning nut seed fat oil grease cream crumb powder paste puree mix zest peel"
                      + " dip garnish spray foil paper parchment toothpick skewer jar stick white brown hot cold dry whole large small and or of in with for")
                  .split(" "))
          .map(EnglishPlurals::stem)
          .collect(Collectors.toUnmodifiableSet());

  /** Enough letters before the end of a Japanese text to find its last word. */
  private static final int TAIL = 12;

  private final List<String> given;
  private final FoodNameFinder foodNames;
  private final Recipe recipe;
  private final boolean japanese;
  private final String listed;
  private final List<String> stems;
  private final List<String> givenWords;

  public IngredientMentions(List<String> given, FoodNameFinder foodNames) {
    this.given = given;
    this.foodNames = foodNames;
    recipe = recipeOf(given);
    listed = TextFolding.normalize(String.join(" ", given));
    japanese = CharacterClasses.hasJapanese(listed);
    stems = stems(listed);
    givenWords = WORD.matcher(listed).results().map(MatchResult::group).toList();
  }

  private static Recipe recipeOf(List<String> ingredients) {
    return new Prompt("", "", ingredients, "", "").asRecipe("");
  }

  boolean isJapanese() {
    return japanese;
  }

  List<String> givenWords() {
    return givenWords;
  }

  public Usage in(String text) {
    return japanese ? inJapanese(text) : inSpaced(text);
  }

  private Usage inSpaced(String text) {
    List<Mark> marks = new ArrayList<>();
    Set<String> invented = new LinkedHashSet<>();
    for (MatchResult word : WORD.matcher(text).results().toList()) {
      String lower = TextFolding.normalize(word.group());
      if (isInvented(lower)) {
        marks.add(new Mark(word.start(), word.end(), false));
        invented.add(EnglishPlurals.stem(lower));
      } else if (given.stream()
          .anyMatch(
              name ->
                  keyWords(name).contains(EnglishPlurals.stem(lower))
                      || isBefore(name, text, word))) {
        marks.add(new Mark(word.start(), word.end(), true));
      }
    }
    List<String> said = stems(TextFolding.normalize(text));
    return new Usage(
        marks,
        given.stream().filter(name -> Collections.disjoint(keyWords(name), said)).toList(),
        List.copyOf(invented));
  }

  /** Whether the text goes on from this word as the name does, like "soy" in soy sauce. */
  private static boolean isBefore(String name, String text, MatchResult word) {
    return text.regionMatches(true, word.start(), name, 0, name.length());
  }

  /** A name's last word, and those of its others that are foods themselves. */
  private List<String> keyWords(String name) {
    List<String> words =
        WORD.matcher(TextFolding.normalize(name)).results().map(MatchResult::group).toList();
    return IntStream.range(0, words.size())
        .filter(i -> i == words.size() - 1 || isFood(words.get(i)))
        .mapToObj(i -> EnglishPlurals.stem(words.get(i)))
        .toList();
  }

  private boolean isFood(String word) {
    return !GENERAL.contains(EnglishPlurals.stem(word)) && foodNames.isIngredient(word);
  }

  /** A word may still grow, as "butter" into the given buttermilk. */
  private boolean isInvented(String word) {
    return !stems.contains(EnglishPlurals.stem(word)) && !listed.contains(word) && isFood(word);
  }

  /**
   * Whether a text that is being written goes on a list with an ingredient that its sentence has
   * named.
   */
  boolean endsWithRepeat(String beginning) {
    int from = beginning.length();
    while (from > 0 && SENTENCE_ENDS.indexOf(beginning.charAt(from - 1)) < 0) {
      from--;
    }
    String sentence = TextFolding.normalize(beginning.substring(from));
    if (japanese) {
      return given.stream()
          .anyMatch(
              name ->
                  (sentence.endsWith("、" + name) || sentence.endsWith("と" + name))
                      && sentence.indexOf(name) < sentence.lastIndexOf(name));
    }
    Matcher last = LISTED.matcher(sentence);
    if (!last.find()) {
      return false;
    }
    // Two given names may share a word, as bell pepper and black pepper do.
    String stem = EnglishPlurals.stem(last.group(1));
    int times = Collections.frequency(stems, stem);
    return times > 0 && Collections.frequency(stems(sentence), stem) > times;
  }

  private static List<String> stems(String text) {
    return WORD.matcher(text).results().map(word -> EnglishPlurals.stem(word.group())).toList();
  }

  private Usage inJapanese(String text) {
    List<String> invented = foodNames.absentIngredients(text, recipe);
    List<String> named = new ArrayList<>(foodNames.ingredientsIn(text));
    named.removeAll(invented);
    List<String> unused =
        given.stream().filter(name -> !text.contains(name) && !isAmong(named, name)).toList();
    String any =
        Stream.of(given, named, invented)
            .flatMap(List::stream)
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    List<Mark> marks =
        Pattern.compile(any)
            .matcher(text)
            .results()
            .map(found -> new Mark(found.start(), found.end(), !invented.contains(found.group())))
            .toList();
    return new Usage(marks, unused, invented);
  }

  private boolean isAmong(List<String> words, String name) {
    Recipe alone = recipeOf(List.of(name));
    return words.stream().anyMatch(word -> foodNames.absentIngredients(word, alone).isEmpty());
  }

  /**
   * Whether the last word of a text that is being written names an ingredient that was not given.
   */
  boolean endsWithInvented(String beginning) {
    int length = beginning.length();
    if (japanese) {
      String tail = beginning.substring(Math.max(0, length - TAIL));
      return IntStream.range(0, tail.length())
          .mapToObj(tail::substring)
          .anyMatch(
              name ->
                  foodNames.isIngredientSpelling(name)
                      && !listed.contains(name)
                      && foodNames.absentIngredients(tail, recipe).contains(name));
    }
    int start = StepsGuard.wordStart(beginning, length);
    return isInvented(TextFolding.normalize(beginning.substring(start)));
  }
}
