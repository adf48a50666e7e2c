package org.ajimi.picking;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a cook has, and which foods that a recipe may ask for it supplies. */
final class Pantry {
  /** One of the cook's words, as typed, and its food. */
  record Item(String typed, int food) {}

  /** How a food of the cook's answers a recipe's request, the best way first. */
  enum Fit {
    SAME(1),
    /** Cheddar for cheese. */
    NARROWER(0.97),
    /** Pasta for penne. */
    BROADER(0.93),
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
      add(item, items.get(item).food, foods.swaps);
    }
  }

  private void add(int item, int food, List<BitSet> swaps) {
    offer(food, item, Fit.SAME);
    tree.below(food).forEach(kind -> offer(kind, item, Fit.BROADER));
    for (int above : tree.family(food).skip(1).toArray()) {
      offer(above, item, Fit.NARROWER);
      if (tree.spellingsOf(above).contains(bareSpelling(food))) {
        add(item, above, swaps);
      } else if (isVariety(food, above)) {
        tree.below(above)
            .filter(kind -> isVariety(kind, above))
            .forEach(kind -> offer(kind, item, Fit.VARIETY));
      }
    }
    swaps.stream()
        .filter(group -> group.get(food))
        .flatMapToInt(BitSet::stream)
        .forEach(other -> offer(other, item, Fit.VARIETY));
  }

  /** Whether the food is the broader one with a word before it: 木綿豆腐, red onion. */
  private boolean isVariety(int food, int broader) {
    return tree.spellingsOf(broader).stream().anyMatch(bareSpelling(food)::endsWith);
  }

  private String bareSpelling(int food) {
    return FoodTree.spelling(NameHeads.bare(tree.names.get(food)));
  }

  private void offer(int food, int item, Fit fit) {
    supplies.merge(
        food, new Supply(item, fit), (old, next) -> next.fit.compareTo(old.fit) < 0 ? next : old);
  }

  Optional<Supply> supply(int food) {
    return Optional.ofNullable(supplies.get(food));
  }
}
