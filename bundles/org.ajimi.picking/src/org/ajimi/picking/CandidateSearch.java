package org.ajimi.picking;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import org.ajimi.picking.Pantry.Supply;

/**
 * Scores every recipe that uses any of a cook's foods, by its ingredients alone: the gain of each
 * item that it uses, less the loss of each food that it lacks.
 */
final class CandidateSearch {
  private record Scored(int slot, float score) {}

  private final FoodIndex foods;
  private final IngredientBags bags;

  /** By slot, what a recipe would lose if the cook had nothing. */
  private final float[] wholeLosses;

  CandidateSearch(FoodIndex foods) {
    this.foods = foods;
    bags = foods.bags;
    wholeLosses = new float[bags.slots()];
    for (int food = 0; food < bags.vocabulary(); food++) {
      float loss = (float) foods.loss(food);
      for (int slot : bags.postings(food)) {
        wholeLosses[slot] += loss;
      }
    }
  }

  /** The searches for one cook, each of which gives recipes that no earlier one gave. */
  final class Run {
    private final List<Map.Entry<Integer, Supply>> supplies;
    private final BitSet given = new BitSet();
    private final float[] scores = new float[bags.slots()];

    /** For each slot, 1 more than the place of the last item that it gained by; else 0. */
    private final byte[] gained = new byte[bags.slots()];

    Run(Pantry pantry) {
      Comparator<Supply> order = Comparator.comparingInt(Supply::item).thenComparing(Supply::fit);
      supplies =
          pantry.supplies.entrySet().stream()
              .filter(it -> foods.tree.role(it.getKey()) != FoodRole.STAPLE)
              .sorted(Map.Entry.comparingByValue(order))
              .toList();
    }

    /** The numbers of the best recipes, given the gain of each item. */
    int[] next(double[] gains, int most) {
      score(gains);
      var best =
          new PriorityQueue<Scored>(
              Comparator.comparingDouble(Scored::score).thenComparingInt(it -> -it.slot));
      float least = Float.NEGATIVE_INFINITY;
      for (int slot = 0; slot < scores.length; slot++) {
        float score = scores[slot] - wholeLosses[slot];
        if (score > least && gained[slot] != 0 && !given.get(slot)) {
          best.add(new Scored(slot, score));
          if (best.size() > most) {
            least = best.remove().score;
          }
        }
      }
      best.forEach(it -> given.set(it.slot));
      return best.stream().mapToInt(it -> bags.recipeAt(it.slot)).toArray();
    }

    private void score(double[] gains) {
      Arrays.fill(scores, 0);
      Arrays.fill(gained, (byte) 0);
      for (var entry : supplies) {
        Supply supply = entry.getValue();
        byte mark = (byte) (supply.item() + 1);
        float saved = (float) (supply.fit().share * foods.loss(entry.getKey()));
        float first = saved + (float) (supply.fit().share * gains[supply.item()]);
        for (int slot : bags.postings(entry.getKey())) {
          scores[slot] += gained[slot] == mark ? saved : first;
          gained[slot] = mark;
        }
      }
    }
  }
}
