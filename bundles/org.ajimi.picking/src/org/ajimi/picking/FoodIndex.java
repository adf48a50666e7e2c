package org.ajimi.picking;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.dictionary.ingredients.clusters.Cluster;

/** Every recipe's whole list, with the names seen once, as foods of a tree. */
final class FoodIndex {
  private static final double MINOR_LOSS = 0.3;
  private static final double USUAL_LOSS = 0.6;

  /** The share of its role's gain that a minor or usual food has, since it will keep. */
  private static final double KEEPING_GAIN = 0.7;

  final FoodTree tree;
  final IngredientBags bags;

  final ListedLines lines;

  /** The foods of each group of {@link FoodTerms#SWAPS}. */
  final List<BitSet> swaps;

  /** What each first food of {@link FoodTerms#YIELDS} gives. */
  final Map<Integer, BitSet> yields = new HashMap<>();

  private final double[] gains;
  private final double[] losses;

  FoodIndex(FoodTree tree, IngredientBags bags, ListedLines lines) {
    this.tree = tree;
    this.bags = bags;
    this.lines = lines;
    swaps = FoodTerms.SWAPS.stream().map(tree::withKinds).toList();
    for (List<String> group : FoodTerms.YIELDS) {
      tree.find(group.get(0))
          .ifPresent(food -> yields.put(food, tree.withKinds(group.subList(1, group.size()))));
    }
    gains = new double[tree.size()];
    Arrays.setAll(gains, food -> tree.role(food).gain);
    losses = new double[tree.size()];
    Arrays.setAll(losses, food -> tree.role(food).loss);
    limit(tree.withKinds(FoodTerms.USUAL), USUAL_LOSS);
    limit(tree.withKinds(FoodTerms.MINOR), MINOR_LOSS);
  }

  static FoodIndex of(
      PickingSource source, IngredientLists lists, List<Cluster> clusters, Progress progress) {
    List<List<String>> groups = clusters.stream().map(Cluster::names).toList();
    FoodTree tree = new FoodTreeBuilder(groups, source.dictionary()).build();
    var bags =
        IngredientBags.of(
            lists.lists().size(), IngredientIndex.numbered(lists, groups), tree.size(), 1);
    return new FoodIndex(tree, bags, ListedLines.read(source, groups, tree, bags, progress));
  }

  private void limit(BitSet foods, double loss) {
    for (int food : foods.stream().toArray()) {
      gains[food] = KEEPING_GAIN * tree.role(food).gain;
      losses[food] = Math.min(losses[food], loss);
    }
  }

  /** What a recipe gains by using this food of the cook's. */
  double gain(int food) {
    return gains[food];
  }

  /** What a recipe loses at least if the cook lacks the food. */
  double loss(int food) {
    return losses[food];
  }
}
