package org.ajimi.duplicates.features;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.core.Ingredient;
import org.ajimi.dictionary.ingredients.lines.Measure;
import org.ajimi.dictionary.ingredients.lines.Unit;
import org.ajimi.dictionary.ingredients.parsing.IngredientParser;
import org.ajimi.dictionary.ingredients.parsing.ParsedIngredient;

/**
 * A recipe's ingredients, each as the {@link PlainWords} of its canonical name and a rough weight.
 */
record WeightedIngredients(List<Item> items) {
  /** Every two are compared, so a longer list is cut here. */
  static final int MOST_LINES = 200;

  /** What an egg weighs, and so anything counted whose weight the parser does not know. */
  private static final double PIECE = 50;

  /**
   * @param name its words, joined
   */
  record Item(String name, Set<String> words, OptionalDouble grams) {
    /** The fourth root, so that 400 g of meat counts three times a teaspoon of salt, not eighty. */
    double weight() {
      return Math.sqrt(Math.sqrt(grams.orElse(1)));
    }

    /** Chicken thigh is partly chicken breast. */
    double likeness(Item other) {
      long common = words.stream().filter(other.words::contains).count();
      return name.equals(other.name)
          ? 1
          : Math.sqrt((double) common / Math.max(words.size(), other.words.size()));
    }
  }

  /**
   * @param shared the likeness times the lesser weight
   */
  private record Link(int item, int other, double likeness, double shared) {}

  static WeightedIngredients of(List<Ingredient> lines, PlainWords plain, IngredientParser parser) {
    List<Item> items = new ArrayList<>();
    for (Ingredient line : lines.subList(0, Math.min(MOST_LINES, lines.size()))) {
      for (ParsedIngredient parsed : parser.parse(line)) {
        List<String> words = plain.of(parsed.canonical());
        if (!words.isEmpty()) {
          items.add(new Item(String.join("", words), Set.copyOf(words), bulk(parsed)));
        }
      }
    }
    return new WeightedIngredients(items);
  }

  /**
   * The parser's grams. Even a guess tells the bulk of a dish from its seasoning, so it guesses.
   */
  static OptionalDouble bulk(ParsedIngredient parsed) {
    if (parsed.grams().isPresent() || parsed.measure().isEmpty()) {
      return parsed.grams();
    }
    Measure measure = parsed.measure().get();
    double each = measure.unit().kind() == Unit.Kind.COUNT ? PIECE : measure.unit().size();
    double grams = measure.middle() * each;
    return grams > 0 ? OptionalDouble.of(grams) : OptionalDouble.empty();
  }

  Set<String> names() {
    return items.stream().map(Item::name).collect(Collectors.toSet());
  }

  /** Each name with its amount. Empty if the recipe gives no amount at all. */
  Set<String> measured() {
    return items.stream().allMatch(item -> item.grams.isEmpty())
        ? Set.of()
        : items.stream()
            .map(item -> item.name + " " + (float) item.grams.orElse(0))
            .collect(Collectors.toSet());
  }

  /** Weighted Jaccard similarity. */
  OptionalDouble similarity(WeightedIngredients other) {
    double shared = paired(other).stream().mapToDouble(Link::shared).sum();
    return ifKnown(other, Math.min(1, shared / (weight() + other.weight() - shared)));
  }

  /** The logarithm of one more than the ingredients that the original lacks. */
  OptionalDouble logAdded(WeightedIngredients original) {
    return ifKnown(original, Math.log1p(items.size() - inCommon(original)));
  }

  /** Jaccard similarity as it would be if both had the same main ingredient. */
  OptionalDouble seasoningSimilarity(WeightedIngredients other) {
    double shared = 1 + withoutMain().inCommon(other.withoutMain());
    return ifKnown(other, shared / (items.size() + other.items.size() - shared));
  }

  /** The main ingredient is the heaviest, and of equals the first. */
  private WeightedIngredients withoutMain() {
    List<Item> rest = new ArrayList<>(items);
    items.stream().max(Comparator.comparingDouble(Item::weight)).ifPresent(rest::remove);
    return new WeightedIngredients(rest);
  }

  private double inCommon(WeightedIngredients other) {
    return paired(other).stream().mapToDouble(Link::likeness).sum();
  }

  /** Each ingredient with at most one of the other's, those that share most first. */
  private List<Link> paired(WeightedIngredients other) {
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      for (int j = 0; j < other.items.size(); j++) {
        double likeness = items.get(i).likeness(other.items.get(j));
        if (likeness > 0) {
          double lesser = Math.min(items.get(i).weight(), other.items.get(j).weight());
          links.add(new Link(i, j, likeness, likeness * lesser));
        }
      }
    }
    links.sort(Comparator.comparingDouble(Link::shared).reversed());
    var taken = new BitSet();
    var otherTaken = new BitSet();
    List<Link> paired = new ArrayList<>();
    for (Link link : links) {
      if (!taken.get(link.item) && !otherTaken.get(link.other)) {
        taken.set(link.item);
        otherTaken.set(link.other);
        paired.add(link);
      }
    }
    return paired;
  }

  private OptionalDouble ifKnown(WeightedIngredients other, double value) {
    return items.isEmpty() || other.items.isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(value);
  }

  private double weight() {
    return items.stream().mapToDouble(Item::weight).sum();
  }
}
