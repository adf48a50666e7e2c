package org.ajimi.duplicates.cooking;

import static org.ajimi.core.Language.say;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * The matches of a scan that are worth a detector's time. The larger the corpus, the more recipes
 * resemble another by chance, so the number of weak matches is limited. Any thread may find.
 */
public final class CookingCandidates {
  public static final int PER_RECIPE = 3;

  /** Nearly every reworded copy is at least this similar to its original. */
  public static final double FLOOR = 0.25;

  /** Nearly every original has at least this share of the best match's similarity. */
  private static final double OF_BEST = 0.85;

  /** A match as similar as this is never left out for lack of room. */
  private static final float STRONG = 0.6f;

  private static final int ROOM = 50_000;
  private static final int RECIPES_PER_FURTHER_PAIR = 4;

  private final double floor;
  private final boolean everything;
  private final int room;

  /** By position, and then by rank. The similarity is 0 where there is no match. */
  private final int[] originals;

  private final float[] similarities;

  /** A threshold below the floor lowers it, and keeps every match that reaches it. */
  public CookingCandidates(int recipes, double threshold) {
    this(recipes, threshold, ROOM + recipes / RECIPES_PER_FURTHER_PAIR);
  }

  CookingCandidates(int recipes, double threshold, int room) {
    floor = Math.min(FLOOR, threshold);
    everything = threshold < FLOOR;
    this.room = room;
    originals = new int[PER_RECIPE * recipes];
    similarities = new float[originals.length];
  }

  /** Searches the recipes of the index that come before this position. */
  public void find(int position, int[] profile, CookingSearch search) {
    keep(position, search.find(profile, position, PER_RECIPE, floor));
  }

  /** Takes a recipe's best matches above the floor, the most similar first. */
  public void keep(int position, List<CookingSearch.Match> matches) {
    int at = PER_RECIPE * position;
    for (CookingSearch.Match match : matches) {
      if (everything || match.similarity() >= OF_BEST * matches.get(0).similarity()) {
        originals[at] = match.recipe();
        similarities[at++] = (float) match.similarity();
      }
    }
  }

  /** Gives each position with each of its originals' numbers, the most similar first. */
  public void forEach(Consumer<String> notes, BiConsumer<Integer, Integer> pairs) {
    float least = leastWithRoom();
    int dropped = 0;
    for (int at = 0; at < originals.length; at++) {
      if (similarities[at] > 0 && similarities[at] >= least) {
        pairs.accept(at / PER_RECIPE, originals[at]);
      } else if (similarities[at] > 0) {
        dropped++;
      }
    }
    if (dropped > 0) {
      notes.accept(
          say(
              "%,d weak pairs, whose cooking similarity is below %.2f, were left out. A threshold below %s keeps them.",
              "材料と調理の類似度が %2$.2f 未満の弱いペア %1$,d 組を省きました。しきい値を %3$s 未満にすると残ります。",
              dropped,
              least,
              FLOOR));
    }
  }

  private float leastWithRoom() {
    if (everything || similarities.length <= room) {
      return 0;
    }
    float[] sorted = similarities.clone();
    Arrays.sort(sorted);
    return Math.min(STRONG, sorted[sorted.length - room]);
  }
}
