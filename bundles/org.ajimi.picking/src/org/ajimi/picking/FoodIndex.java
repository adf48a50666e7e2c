package org.ajimi.picking;

import java.util.List;
import org.ajimi.dictionary.DictionarySnapshot;
import org.ajimi.dictionary.ingredients.IngredientLists;
import org.ajimi.dictionary.ingredients.clusters.Cluster;

/** Every recipe's whole list, with the names seen once, as foods of a tree. */
record FoodIndex(FoodTree tree, IngredientBags bags) {
  /** A food in this share of the recipes counts as fully common. */
  private static final double COMMON_SHARE = 0.08;

  static FoodIndex of(
      IngredientLists lists, List<Cluster> clusters, DictionarySnapshot dictionary) {
    List<List<String>> groups = clusters.stream().map(Cluster::names).toList();
    FoodTree tree = new FoodTreeBuilder(groups, dictionary).build();
    return new FoodIndex(
        tree,
        IngredientBags.of(
            lists.lists().size(), IngredientIndex.numbered(lists, groups), tree.size(), 1));
  }

  /** What a recipe loses if the cook lacks the food. The commoner, the likelier it is at hand. */
  double loss(int food) {
    FoodRole role = tree.role(food);
    int recipes = tree.family(food).map(bags::count).max().orElse(0);
    double common = Math.min(1, Math.sqrt(recipes / (COMMON_SHARE * bags.slots())));
    return role.loss + common * (role.commonLoss - role.loss);
  }
}
