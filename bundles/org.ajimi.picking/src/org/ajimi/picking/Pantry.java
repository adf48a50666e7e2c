package org.ajimi.picking;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a cook has, and which foods that a recipe may ask for it supplies. */
final class Pantry {
  /** One of the cook's words, as typed, its food, and whether that is already cooked. */
  record Item(String typed, int food, boolean ready) {}

  /** How a food of the cook's answers a recipe's request, the best way first. */
  enum Fit {
    SAME(1),
    /** Cheddar for cheese. */
    NARROWER(0.97),
    /** Pasta for penne. */
    BROADER(0.93),
    /** A lemon for its juice. */
    YIELDED(0.9),
    /** Spaghetti for penne, 絹豆腐 for 木綿豆腐: a substitute. */
    VARIETY(0.8);

    /** The share of the item's gain that the recipe gets, and of the food's loss that it avoids. */
    final double share;

    Fit(double share) {
      this.share = share;
    }
  }

  /** The place of an item, and how it fits. */
  record Supply(int item, Fit fit) {}

  final List<Item> items;

  /** By the food that is asked for. */
  final Map<Integer, Supply> supplies = new HashMap<>();

  private final FoodTree tree;

  Pantry(FoodIndex foods, List<Item> items) {
    tree = foods.tree;
    this.items = items;
    for (int item = 0; item < items.size(); item++) {
      add(item, items.get(item).food, foods);
    }
  }

  /** A name that the dictionary lacks supplies all that its head does: 鮭の切り身 is 鮭. */
  private void add(int item, int food, FoodIndex foods) {
    offer(food, item, Fit.SAME);
    tree.below(food).forEach(kind -> offer(kind, item, Fit.BROADER));
    tree.family(food).skip(1).forEach(above -> offer(above, item, Fit.NARROWER));
    if (tree.guessed.get(food)) {
      tree.family(food).skip(1).limit(1).forEach(plain -> add(item, plain, foods));
    }
    tree.family(food)
        .flatMap(it -> foods.yields.getOrDefault(it, new BitSet()).stream())
        .forEach(part -> offer(part, item, Fit.YIELDED));
    foods.swaps.stream()
        .filter(group -> group.get(food))
        .flatMapToInt(BitSet::stream)
        .forEach(other -> offer(other, item, Fit.VARIETY));
  }

  private void offer(int food, int item, Fit fit) {
    supplies.merge(
        food, new Supply(item, fit), (old, next) -> next.fit.compareTo(old.fit) < 0 ? next : old);
  }

  FoodRole role(int item) {
    return tree.role(items.get(item).food);
  }

  Optional<Supply> supply(int food) {
    return Optional.ofNullable(supplies.get(food));
  }
}
