package org.ajimi.picking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ajimi.picking.Pantry.Fit;
import org.ajimi.picking.Pantry.Supply;

/** A recipe weighed against a pantry, by its ingredients, their amounts and its title. */
final class Candidate {
  /** A food that the title names gains this many times as much. */
  private static final double TITLED_GAIN = 1.15;

  /** For lacking a food that the title names, or the part of it that a substitute leaves. */
  private static final double TITLED_LOSS = 8;

  /**
   * A lacking food loses this much for each percent of the recipe's weight beyond the first few.
   */
  private static final double PERCENT_LOSS = 0.1;

  private static final int FEW_PERCENT = 8;

  /** For lacking what the recipe says may be left out. */
  private static final double OPTIONAL_LOSS = 0.2;

  /** For a recipe that uses only one of the cook's items, which may well be a stray. */
  private static final double SINGLE_ITEM_LOSS = 1.2;

  /** For using none of the cook's meat or fish, and again for none of these, beans or eggs. */
  private static final double SIDE_LOSS = 2.5;

  /** For using none of the cook's noodles or rice. */
  private static final double NO_BASE_LOSS = 1.2;

  /**
   * For using no meat or fish and under two foods of which a dish can be made, or only one item.
   */
  private static final double SLIGHT_LOSS = 1.2;

  /** The share that a cooked food keeps where a raw one is asked for, and the other way round. */
  private static final double COOKED_FOR_RAW = 0.35;

  private static final double RAW_FOR_COOKED = 0.9;

  /** Beyond so many, even small lacks mean a trip to the shop. The loss grows as their square. */
  private static final int FEW_LACKS = 2;

  private static final double FURTHER_LACK_LOSS = 0.3;

  /** What a spice or the like counts as among them, since most kitchens have some. */
  private static final double SMALL_LACK = 0.6;

  /** For each lack by which they reach the number of items used: such a dish is not the cook's. */
  private static final double EXCESS_LACK_LOSS = 0.9;

  private record Lack(int food, double loss) {}

  final int recipe;
  final DishTitle title;

  /** The places of the items that it uses. */
  final BitSet used = new BitSet();

  private final FoodIndex foods;
  private final Pantry pantry;
  private final List<Lack> lacks = new ArrayList<>();
  private final List<Proposal.Substitute> substitutes = new ArrayList<>();
  private final List<Integer> optional = new ArrayList<>();
  private final List<Integer> staples = new ArrayList<>();

  /** For each item, the share of its gain that the recipe gets. */
  private final double[] shares;

  /** The words of the title that name an item which the recipe uses. */
  private final Set<String> supplied = new HashSet<>();

  private double loss;

  /** For being a side dish, which matters only to the first proposal. */
  final double sideLoss;

  Candidate(int recipe, DishTitle title, FoodIndex foods, Pantry pantry, TitleWords words) {
    this.recipe = recipe;
    this.title = title;
    this.foods = foods;
    this.pantry = pantry;
    shares = new double[pantry.items.size()];
    int from = foods.bags.starts[recipe];
    int to = foods.bags.starts[recipe + 1];
    IntStream.range(from, to).forEach(at -> use(at, words));
    IntStream.range(from, to).forEach(at -> weigh(at, words));
    boolean slight = usedOf(FoodRole::isMeatOrFish) == 0 && usedOf(FoodRole::isSubstantial) < 2;
    sideLoss =
        (ignores(FoodRole::isMeatOrFish) ? SIDE_LOSS : 0)
            + (ignores(FoodRole::isProtein) ? SIDE_LOSS : 0)
            + (ignores(role -> role == FoodRole.NOODLE || role == FoodRole.RICE) ? NO_BASE_LOSS : 0)
            + (slight ? SLIGHT_LOSS : 0)
            + (used.cardinality() < 2 ? SLIGHT_LOSS : 0);
    loss +=
        title.course().loss
            + (used.cardinality() < 2 ? SINGLE_ITEM_LOSS : 0)
            + EXCESS_LACK_LOSS * Math.max(0, lacks.size() + 1 - used.cardinality())
            + FURTHER_LACK_LOSS * Math.pow(Math.max(0, lackCount() - FEW_LACKS), 2);
  }

  private double lackCount() {
    return lacks.stream().mapToDouble(it -> it.loss <= FoodRole.SPICE.loss ? SMALL_LACK : 1).sum();
  }

  private long usedOf(Predicate<FoodRole> kind) {
    return used.stream().mapToObj(pantry::role).filter(kind).count();
  }

  private boolean ignores(Predicate<FoodRole> kind) {
    return usedOf(kind) == 0
        && IntStream.range(0, shares.length).mapToObj(pantry::role).anyMatch(kind);
  }

  /** How well an item answers the line at a place of the bags, from 0 to 1. */
  private double share(Supply supply, int at) {
    boolean ready = pantry.items.get(supply.item()).ready();
    double state =
        ready == foods.lines.ready().get(at) ? 1 : ready ? COOKED_FOR_RAW : RAW_FOR_COOKED;
    return state * supply.fit().share;
  }

  private void weigh(int at, TitleWords words) {
    int food = foods.bags.names[at];
    Optional<Supply> supply = pantry.supply(food);
    if (foods.tree.role(food) == FoodRole.STAPLE) {
      if (supply.isEmpty()) {
        staples.add(food);
      }
      return;
    }
    boolean titled = !supplied.containsAll(words.naming(food, title));
    double whole = foods.loss(food) + (titled ? TITLED_LOSS : 0);
    if (supply.isPresent()) {
      loss += whole * (1 - share(supply.orElseThrow(), at));
    } else if (foods.lines.optional().get(at) && !titled) {
      optional.add(food);
      loss += OPTIONAL_LOSS;
    } else {
      whole += PERCENT_LOSS * Math.max(0, foods.lines.percents()[at] - FEW_PERCENT);
      lacks.add(new Lack(food, whole));
      loss += whole;
    }
  }

  private void use(int at, TitleWords words) {
    int food = foods.bags.names[at];
    if (pantry.supply(food).isEmpty()) {
      return;
    }
    Supply supply = pantry.supply(food).orElseThrow();
    Pantry.Item item = pantry.items.get(supply.item());
    used.set(supply.item());
    if (supply.fit() == Fit.VARIETY) {
      substitutes.add(new Proposal.Substitute(item.typed(), foods.tree.names.get(food)));
    }
    if (foods.tree.role(food) != FoodRole.STAPLE) {
      List<String> naming = words.naming(item.food(), title);
      supplied.addAll(naming);
      double share = share(supply, at) * (naming.isEmpty() ? 1 : TITLED_GAIN);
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
        optional.stream().map(names::get).toList(),
        staples.stream().map(names::get).toList());
  }
}
