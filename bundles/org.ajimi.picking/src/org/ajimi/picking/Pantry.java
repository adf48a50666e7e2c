package org.ajimi.picking;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** What a cook has, and which foods that a recipe may ask for it supplies. */
final class Pantry {
  /** One of the cook's words, as typed, and its food. */
  record Item(String typed, int food) {}

  /** How a food of the cook's answers a recipe's request, the best way first. */
  enum Fit {
    SAME(1),
    /** Cheddar for cheese. */
    NARROWER(0.95),
    /** Pasta for penne. */
    BROADER(0.85),
    /** Spaghetti for penne, 絹豆腐 for 木綿豆腐: a substitute. */
    VARIETY(0.7),
    /** Thighs for wings. The recipe still lacks it, but that matters less. */
    RELATED(0.5);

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
  private final BitSet anyMince;
  private final BitSet interchangeable;

  Pantry(FoodTree tree, List<Item> items) {
    this.tree = tree;
    this.items = items;
    anyMince = tree.findAll(FoodRole.ANY_MINCE);
    interchangeable = tree.findAll(FoodRole.INTERCHANGEABLE);
    for (int item = 0; item < items.size(); item++) {
      add(item, items.get(item).food);
    }
  }

  private void add(int item, int food) {
    offer(food, item, Fit.SAME);
    tree.below(food).forEach(kind -> offer(kind, item, Fit.BROADER));
    for (int above : tree.family(food).skip(1).toArray()) {
      offer(above, item, Fit.NARROWER);
      boolean variety = isVariety(food, above);
      tree.below(above)
          .forEach(
              kind ->
                  offer(kind, item, variety && isVariety(kind, above) ? Fit.VARIETY : Fit.RELATED));
    }
    if (tree.role(food) == FoodRole.MINCE) {
      Fit fit = anyMince.get(food) ? Fit.BROADER : Fit.VARIETY;
      tree.findAll(FoodRole.MINCE.terms).stream()
          .flatMap(mince -> IntStream.concat(IntStream.of(mince), tree.below(mince)))
          .forEach(kind -> offer(kind, item, anyMince.get(kind) ? Fit.NARROWER : fit));
    }
  }

  /** Whether the food is the broader one with a word before it: 木綿豆腐, red onion. */
  private boolean isVariety(int food, int broader) {
    return interchangeable.get(broader)
        || tree.spellingsOf(broader).stream().anyMatch(tree.spellingsOf(food).get(0)::endsWith);
  }

  private void offer(int food, int item, Fit fit) {
    supplies.merge(
        food, new Supply(item, fit), (old, next) -> next.fit.compareTo(old.fit) < 0 ? next : old);
  }

  Optional<Supply> supply(int food) {
    return Optional.ofNullable(supplies.get(food));
  }
}
