package org.ajimi.generation.runs;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.ajimi.evaluation.metrics.TokenKind;

/**
 * How often the authors of the training titles used each word, by where their recipe has it: in the
 * dish, among the ingredients, in the summary, or nowhere.
 *
 * <p>A network's likeliest title is short and empty, since every further word costs probability.
 * These counts tell which words are worth that cost.
 *
 * @param counts chances and uses: of a place, of a word in a place, and of a word that the recipe
 *     lacks
 */
public record TrainingWordCounts(int recipes, Map<String, int[]> counts) {
  /** The file in a run's folder. */
  public static final String FILE = "habits.json";

  private static final int MOST_RECIPES = 20_000;
  private static final String NOWHERE = "none";

  /** A word's own counts outweigh its place's after so many chances. */
  private static final double SMOOTHING = 3;

  /** Rarer words that the recipe lacks are not worth offering. */
  private static final double LEAST_CHANCE = 0.01;

  public static TrainingWordCounts of(List<Prompt> training) {
    List<Prompt> sample = training.subList(0, Math.min(training.size(), MOST_RECIPES));
    Map<String, int[]> counts = new TreeMap<>();
    Map<String, Integer> inRecipes = new HashMap<>();
    Map<String, Integer> unprompted = new HashMap<>();
    for (Prompt prompt : sample) {
      Set<String> used = new HashSet<>(words(prompt.reference()));
      places(prompt)
          .forEach(
              (word, place) -> {
                int use = used.remove(word) ? 1 : 0;
                inRecipes.merge(word, 1, Integer::sum);
                for (String key : List.of(place, place + " " + word)) {
                  int[] count = counts.computeIfAbsent(key, unseen -> new int[2]);
                  count[0]++;
                  count[1] += use;
                }
              });
      used.forEach(word -> unprompted.merge(word, 1, Integer::sum));
    }
    unprompted.forEach(
        (word, uses) -> {
          int chances = sample.size() - inRecipes.getOrDefault(word, 0);
          if (uses > 1 && uses >= LEAST_CHANCE * chances) {
            counts.put(NOWHERE + " " + word, new int[] {chances, uses});
          }
        });
    return new TrainingWordCounts(sample.size(), counts);
  }

  /** Only which words some texts have, and how often. */
  public static TrainingWordCounts ofWords(List<List<String>> texts) {
    Map<String, int[]> counts = new TreeMap<>();
    for (List<String> text : texts) {
      for (String word : Set.copyOf(text)) {
        counts.computeIfAbsent(NOWHERE + " " + word, unseen -> new int[] {texts.size(), 0})[1]++;
      }
    }
    return new TrainingWordCounts(texts.size(), counts);
  }

  public static List<String> words(String text) {
    return TokenKind.WORDS.of(text);
  }

  private static Map<String, String> places(Prompt prompt) {
    Map<String, String> places = new HashMap<>();
    for (int i = 0; i < prompt.ingredients().size(); i++) {
      String rank = i == 0 ? "first" : i < 3 ? "early" : "late";
      words(prompt.ingredients().get(i)).forEach(word -> places.putIfAbsent(word, rank));
    }
    Set.copyOf(words(prompt.summary()))
        .forEach(word -> places.merge(word, "summary", (rank, also) -> rank + "+" + also));
    words(prompt.dish()).forEach(word -> places.put(word, "dish"));
    return places;
  }

  /**
   * The chance that this recipe's author would use each word. Words that are left out have next to
   * none.
   */
  public Map<String, Double> chances(Prompt prompt, Map<String, Double> unprompted) {
    Map<String, Double> chances = new HashMap<>(unprompted);
    places(prompt)
        .forEach(
            (word, place) -> {
              int[] all = counts.getOrDefault(place, new int[] {1, 0});
              int[] own = counts.getOrDefault(place + " " + word, new int[2]);
              chances.put(word, (own[1] + SMOOTHING * all[1] / all[0]) / (own[0] + SMOOTHING));
            });
    return chances;
  }

  /** The chances of words where the recipe lacks them, such as ♪ and 簡単. */
  public Map<String, Double> unprompted() {
    Map<String, Double> chances = new HashMap<>();
    counts.forEach(
        (key, count) -> {
          if (key.startsWith(NOWHERE + " ")) {
            chances.put(key.substring(NOWHERE.length() + 1), count[1] / (count[0] + SMOOTHING));
          }
        });
    return chances;
  }
}
