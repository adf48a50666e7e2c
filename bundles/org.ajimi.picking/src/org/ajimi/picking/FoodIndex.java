package org.ajimi.picking;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.ajimi.core.Progress;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.dictionary.ingredients.clusters.Cluster;

/** Every recipe's whole list, with the names seen once, as foods of a tree. */
final class FoodIndex {
  private static final double MINOR_LOSS = 0.3;
  private static final double USUAL_LOSS = 0.6;

  final FoodTree tree;
  final IngredientBags bags;

  /** Beside the names of {@link #bags}, as {@link WeightShares} gives them. */
  final int[] percents;

  /** The foods of each group of {@link FoodTerms#SWAPS}. */
  final List<BitSet> swaps;

  private final double[] losses;

  FoodIndex(FoodTree tree, IngredientBags bags, int[] percents) {
    this.tree = tree;
    this.bags = bags;
    this.percents = percents;
    swaps = FoodTerms.SWAPS.stream().map(tree::withKinds).toList();
    losses = new double[tree.size()];
    Arrays.setAll(losses, food -> tree.role(food).loss);
    limitLoss(tree.withKinds(FoodTerms.USUAL), USUAL_LOSS);
    limitLoss(tree.withKinds(FoodTerms.MINOR), MINOR_LOSS);
  }

  static FoodIndex of(
      PickingSource source, IngredientLists lists, List<Cluster> clusters, Progress progress) {
    List<List<String>> groups = clusters.stream().map(Cluster::names).toList();
    FoodTree tree = new FoodTreeBuilder(groups, source.dictionary()).build();
    var bags =
        IngredientBags.of(
            lists.lists().size(), IngredientIndex.numbered(lists, groups), tree.size(), 1);
    return new FoodIndex(tree, bags, new WeightShares(source, groups, tree, bags).read(progress));
  }

  private void limitLoss(BitSet foods, double most) {
    foods.stream().forEach(food -> losses[food] = Math.min(losses[food], most));
  }

  /** What a recipe loses at least if the cook lacks the food. */
  double loss(int food) {
    return losses[food];
  }
}
