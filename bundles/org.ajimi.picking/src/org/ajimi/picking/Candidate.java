package org.ajimi.picking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ajimi.picking.Pantry.Fit;
import org.ajimi.picking.Pantry.Supply;

/** A recipe weighed against a pantry, by its ingredients, their amounts and its title. */
final class Candidate {
  /** A food that the title names gains this many times as much. */
  private static final double TITLED_GAIN = 1.15;

  /** For lacking a food that the title names, or the part of it that a substitute leaves. */
  private static final double TITLED_LOSS = 5;

  /**
   * A lacking food loses this much for each percent of the recipe's weight beyond the first few.
   */
  private static final double PERCENT_LOSS = 0.1;

  private static final int FEW_PERCENT = 8;

  /** For a recipe that uses only one of the cook's items, which may well be a stray. */
  private static final double SINGLE_ITEM_LOSS = 1.2;

  /** Beyond so many, even small lacks mean a trip to the shop, and each loses this much more. */
  private static final int FEW_LACKS = 3;

  private static final double FURTHER_LACK_LOSS = 0.5;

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

  /** The words of the title that name an item which the recipe uses. */
  private final Set<String> supplied = new HashSet<>();

  private double loss;

  Candidate(int recipe, DishTitle title, FoodIndex foods, Pantry pantry, TitleWords words) {
    this.recipe = recipe;
    this.title = title;
    this.foods = foods;
    this.pantry = pantry;
    shares = new double[pantry.items.size()];
    int[] asked = foods.bags.of(recipe);
    for (int food : asked) {
      pantry.supply(food).ifPresent(supply -> use(supply, food, words));
    }
    for (int at = 0; at < asked.length; at++) {
      weigh(asked[at], foods.percents[foods.bags.starts[recipe] + at], words);
    }
    loss +=
        title.course().loss
            + FURTHER_LACK_LOSS * Math.max(0, lacks.size() - FEW_LACKS)
            + (used.cardinality() < 2 ? SINGLE_ITEM_LOSS : 0);
  }

  private void weigh(int food, int percent, TitleWords words) {
    Optional<Supply> supply = pantry.supply(food);
    if (foods.tree.role(food) == FoodRole.STAPLE) {
      if (supply.isEmpty()) {
        staples.add(food);
      }
      return;
    }
    double whole =
        foods.loss(food) + (supplied.containsAll(words.naming(food, title)) ? 0 : TITLED_LOSS);
    if (supply.isPresent()) {
      loss += whole * (1 - supply.orElseThrow().fit().share);
    } else {
      whole += PERCENT_LOSS * Math.max(0, percent - FEW_PERCENT);
      lacks.add(new Lack(food, whole));
      loss += whole;
    }
  }

  private void use(Supply supply, int food, TitleWords words) {
    Pantry.Item item = pantry.items.get(supply.item());
    used.set(supply.item());
    if (supply.fit() == Fit.VARIETY) {
      substitutes.add(new Proposal.Substitute(item.typed(), foods.tree.names.get(food)));
    }
    if (foods.tree.role(food) != FoodRole.STAPLE) {
      List<String> naming = words.naming(item.food(), title);
      supplied.addAll(naming);
      double share = supply.fit().share * (naming.isEmpty() ? 1 : TITLED_GAIN);
      shares[supply.item()] = Math.max(shares[supply.item()], share);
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
    List<String> names = foods.tree.names;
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
