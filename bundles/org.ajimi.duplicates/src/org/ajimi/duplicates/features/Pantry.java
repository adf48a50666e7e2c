package org.ajimi.duplicates.features;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import org.ajimi.core.Ingredient;
import org.ajimi.dictionary.ingredients.lines.IngredientLine;

/** A recipe's ingredients, each as the {@link PlainWords} of its name and a rough weight. */
record Pantry(List<Item> items) {
  /** Every two are compared, so a longer list is cut here. */
  private static final int MOST_LINES = 200;

  /**
   * @param name its words, joined
   */
  record Item(String name, Set<String> words, OptionalDouble grams) {
    /** The fourth root, so that 400 g of meat counts three times a teaspoon of salt, not eighty. */
    double weight() {
      return Math.sqrt(Math.sqrt(grams.orElse(1)));
    }

    /** Chicken thigh is partly chicken breast, and less of it is partly the same. */
    double sharedWith(Item other) {
      long common = words.stream().filter(other.words::contains).count();
      double likeness =
          name.equals(other.name)
              ? 1
              : (double) common / Math.max(words.size(), other.words.size());
      return Math.sqrt(likeness) * Math.min(weight(), other.weight());
    }
  }

  private record Link(int item, int other, double shared) {}

  static Pantry of(List<Ingredient> lines, PlainWords plain) {
    List<Item> items = new ArrayList<>();
    for (Ingredient line : lines.subList(0, Math.min(MOST_LINES, lines.size()))) {
      OptionalDouble grams = Amount.grams(line);
      for (String name : IngredientLine.names(line)) {
        List<String> words = plain.of(name);
        if (!words.isEmpty()) {
          items.add(new Item(String.join("", words), Set.copyOf(words), grams));
        }
      }
    }
    return new Pantry(items);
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

  /** Weighted Jaccard similarity, with the most alike ingredients paired first. */
  OptionalDouble similarity(Pantry other) {
    if (items.isEmpty() || other.items.isEmpty()) {
      return OptionalDouble.empty();
    }
    List<Link> links = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      for (int j = 0; j < other.items.size(); j++) {
        double shared = items.get(i).sharedWith(other.items.get(j));
        if (shared > 0) {
          links.add(new Link(i, j, shared));
        }
      }
    }
    links.sort(Comparator.comparingDouble(Link::shared).reversed());
    var paired = new BitSet();
    var otherPaired = new BitSet();
    double shared = 0;
    for (Link link : links) {
      if (!paired.get(link.item) && !otherPaired.get(link.other)) {
        paired.set(link.item);
        otherPaired.set(link.other);
        shared += link.shared;
      }
    }
    return OptionalDouble.of(Math.min(1, shared / (weight() + other.weight() - shared)));
  }

  private double weight() {
    return items.stream().mapToDouble(Item::weight).sum();
  }
}
