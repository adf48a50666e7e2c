package org.ajimi.picking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.ajimi.picking.Pantry.Fit;
import org.ajimi.picking.Pantry.Supply;

/** A recipe weighed against a pantry, by its ingredients and its title. */
final class Candidate {
  /** A food that the title names gains this much more, and loses more by these two. */
  private static final double TITLED_GAIN = 1.25;

  private static final double TITLED_LOSS_FACTOR = 2;
  private static final double TITLED_LOSS = 0.5;

  /** For a recipe that uses only one of the cook's items, which may well be a stray. */
  private static final double SINGLE_ITEM_LOSS = 1.2;

  /** Beyond so many, even small lacks mean a trip to the shop, and each loses this much more. */
  private static final int FEW_LACKS = 3;

  private static final double FURTHER_LACK_LOSS = 0.25;

  private record Lack(int food, double loss) {}

  final int recipe;
  final DishTitle title;

  /** The places of the items that it uses. */
  final BitSet used = new BitSet();

  private final FoodIndex foods;
  private final Pantry pantry;
  private final List<Lack> lacks = new ArrayList<>();
  private final List<Proposal.Substitute> substitutes = new ArrayList<>();
  private final List<Integer> staples = new ArrayList<>();

  /** For each item, the share of its gain that the recipe gets. */
  private final double[] shares;

  private final double loss;

  Candidate(int recipe, DishTitle title, FoodIndex foods, Pantry pantry) {
    this.recipe = recipe;
    this.title = title;
    this.foods = foods;
    this.pantry = pantry;
    shares = new double[pantry.items.size()];
    Arrays.stream(foods.bags().of(recipe)).forEach(this::weigh);
    loss =
        lacks.stream().mapToDouble(Lack::loss).sum()
            + title.course().loss
            + FURTHER_LACK_LOSS * Math.max(0, lacks.size() - FEW_LACKS)
            + (used.cardinality() < 2 ? SINGLE_ITEM_LOSS : 0);
  }

  private void weigh(int food) {
    Optional<Supply> supply = pantry.supply(food);
    boolean supplied = supply.filter(it -> it.fit() != Fit.RELATED).isPresent();
    if (supplied) {
      use(supply.orElseThrow(), food);
    }
    if (foods.tree().role(food) == FoodRole.STAPLE) {
      if (!supplied) {
        staples.add(food);
      }
      return;
    }
    boolean titled = title.names(food, foods.tree());
    double share = supply.map(it -> it.fit().share).orElse(0.0);
    supply.ifPresent(
        it -> shares[it.item()] = Math.max(shares[it.item()], share * (titled ? TITLED_GAIN : 1)));
    if (!supplied) {
      double whole =
          titled ? TITLED_LOSS_FACTOR * foods.loss(food) + TITLED_LOSS : foods.loss(food);
      lacks.add(new Lack(food, whole * (1 - share)));
    }
  }

  private void use(Supply supply, int food) {
    used.set(supply.item());
    if (supply.fit() == Fit.VARIETY) {
      String typed = pantry.items.get(supply.item()).typed();
      substitutes.add(new Proposal.Substitute(typed, foods.tree().names.get(food)));
    }
  }

  /** Whether it uses an item that is no staple. */
  boolean usesFood() {
    return used.stream().anyMatch(item -> shares[item] > 0);
  }

  /** Given the gain of each item. Above 0, it uses more than it lacks. */
  double score(double[] gains) {
    double score = -loss;
    for (int item = 0; item < gains.length; item++) {
      score += shares[item] * gains[item];
    }
    return score;
  }

  Proposal proposal() {
    List<String> names = foods.tree().names;
    return new Proposal(
        recipe,
        title.text(),
        title.dish(),
        used.stream().mapToObj(item -> pantry.items.get(item).typed()).toList(),
        List.copyOf(substitutes),
        lacks.stream()
            .sorted(Comparator.comparingDouble(Lack::loss).reversed())
            .map(lack -> names.get(lack.food))
            .toList(),
        staples.stream().map(names::get).toList());
  }
}
