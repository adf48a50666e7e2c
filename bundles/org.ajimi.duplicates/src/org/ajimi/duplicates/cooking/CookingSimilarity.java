package org.ajimi.duplicates.cooking;

import java.util.OptionalDouble;

/** How alike two profiles are, from 0 to 1. A part that either lacks has no similarity. */
public final class CookingSimilarity {
  /** How far apart two amounts may lie, in doublings, before they half disagree. */
  private static final double TOLERANCE = 0.4;

  private static final float[] AGREEMENT = new float[512];

  static {
    for (int gap = 0; gap < AGREEMENT.length; gap++) {
      double far = gap / (TOLERANCE * TermEntry.AMOUNTS_PER_DOUBLING);
      AGREEMENT[gap] = (float) (1 / (1 + far * far));
    }
  }

  private final Cosine all = new Cosine();
  private final Cosine ingredients = new Cosine();
  private final Cosine dish = new Cosine();
  private final Cosine steps = new Cosine();

  /** For each term that both weigh: the ratio of its amounts on their scale, and its weight. */
  private final int[] ratios;

  private final float[] ratioWeights;
  private int weighed;

  private static final class Cosine {
    double shared;
    double first;
    double second;

    void add(double a, double b) {
      shared += a * b;
      first += a * a;
      second += b * b;
    }

    OptionalDouble value() {
      return first > 0 && second > 0
          ? OptionalDouble.of(shared / Math.sqrt(first * second))
          : OptionalDouble.empty();
    }
  }

  public CookingSimilarity(int[] a, int[] b, TermWeights weights) {
    ratios = new int[Math.min(a.length, b.length)];
    ratioWeights = new float[ratios.length];
    for (int i = 0, j = 0; i < a.length || j < b.length; ) {
      if (i < a.length && j < b.length && TermEntry.term(a[i]) == TermEntry.term(b[j])) {
        add(a[i], b[j++], weights.rarity(a[i++]));
      } else if (j == b.length || i < a.length && a[i] < b[j]) {
        add(a[i], 0, weights.rarity(a[i++]));
      } else {
        add(0, b[j], weights.rarity(b[j++]));
      }
    }
  }

  /** An entry of 0 has no place, and so no weight. */
  private void add(int a, int b, float rarity) {
    all.add(rarity * TermWeights.ofPlaces(a), rarity * TermWeights.ofPlaces(b));
    int inA = TermEntry.places(a);
    int inB = TermEntry.places(b);
    ingredients.add(rarity * (inA & TermEntry.NAME), rarity * (inB & TermEntry.NAME));
    dish.add(rarity * (inA & TermEntry.TITLE), rarity * (inB & TermEntry.TITLE));
    if (((inA | inB) & TermEntry.NAME) == 0) {
      steps.add(rarity * (inA & TermEntry.STEP), rarity * (inB & TermEntry.STEP));
    }
    if (TermEntry.amount(a) > 0 && TermEntry.amount(b) > 0) {
      ratios[weighed] = TermEntry.amount(a) - TermEntry.amount(b);
      ratioWeights[weighed++] = rarity;
    }
  }

  /** What the source ranks by. */
  public double overall() {
    return terms() * (0.5 + 0.5 * proportions().orElse(0.6));
  }

  /** The cosine of all terms, wherever they occur. */
  public double terms() {
    return all.value().orElse(0);
  }

  public OptionalDouble ingredients() {
    return ingredients.value();
  }

  /** Of the titles' words, their dishes and the kinds of those. */
  public OptionalDouble dish() {
    return dish.value();
  }

  /** Of the steps' words that name no ingredient. */
  public OptionalDouble steps() {
    return steps.value();
  }

  /** How well the shared ingredients' grams agree, at the scale that suits them best. */
  public OptionalDouble proportions() {
    if (weighed < 3) {
      return OptionalDouble.empty();
    }
    double best = 0;
    double total = 0;
    for (int scale = 0; scale < weighed; scale++) {
      double agreed = 0;
      for (int at = 0; at < weighed; at++) {
        agreed += ratioWeights[at] * AGREEMENT[Math.abs(ratios[at] - ratios[scale])];
      }
      best = Math.max(best, agreed);
      total += ratioWeights[scale];
    }
    return OptionalDouble.of(best / total);
  }
}
