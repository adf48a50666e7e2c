package org.ajimi.duplicates.cooking;

import java.util.OptionalDouble;

/** Compares one profile with others, from 0 to 1. One thread may use it. */
public final class CookingSimilarity {
  /** The share of the terms' cosine that is left when the proportions wholly disagree. */
  private static final double WITHOUT_PROPORTIONS = 0.4;

  /** Where amounts are missing, what stands in for their agreement if the dishes differ. */
  private static final double UNKNOWN_PROPORTIONS = 0.3;

  /** Where a list of ingredients is missing, how much of the cosine's gap equal titles close. */
  private static final double TITLE_WITHOUT_INGREDIENTS = 0.5;

  private static final int BUCKET_SHIFT = 9;

  private final int[] profile;
  private final TermWeights weights;
  private final float norm;
  private final boolean hasIngredients;

  /** For each entry, what a term in the other profile adds for each unit of its places' weight. */
  private final float[] gains;

  /** By the top bits of a term: one more than the index of the first such entry, or 0. */
  private final int[] buckets = new int[TermEntry.TERMS >> BUCKET_SHIFT];

  private final AmountRatios ratios;

  /** The first so many of each are the entries that the last comparison found in both profiles. */
  private int sharedTerms;

  private final int[] ours;
  private int[] theirs = {};

  public CookingSimilarity(int[] profile, TermWeights weights) {
    this.profile = profile;
    this.weights = weights;
    norm = weights.norm(profile);
    hasIngredients = hasIngredients(profile);
    gains = new float[profile.length];
    ours = new int[profile.length];
    ratios = new AmountRatios(profile.length);
    for (int at = profile.length - 1; at >= 0; at--) {
      gains[at] = weights.of(profile[at]) * weights.rarity(profile[at]);
      buckets[TermEntry.term(profile[at]) >> BUCKET_SHIFT] = at + 1;
    }
  }

  /** The cosine of all terms, lowered as far as the proportions disagree. */
  public double overall(int[] other) {
    return overall(other, weights.norm(other), 0);
  }

  /** Anything below {@code wanted} may be given as 0, which is quicker. */
  double overall(int[] other, float otherNorm, double wanted) {
    float shared = share(other);
    double cosine = shared == 0 ? 0 : Math.min(1, shared / (norm * otherNorm));
    if (!hasIngredients || !hasIngredients(other)) {
      double dish = dish(other).orElse(0);
      return cosine + (1 - cosine) * TITLE_WITHOUT_INGREDIENTS * dish * dish;
    }
    if (cosine < wanted) {
      return 0;
    }
    double agreement =
        sharedProportions()
            .orElseGet(
                () -> UNKNOWN_PROPORTIONS + (1 - UNKNOWN_PROPORTIONS) * dish(other).orElse(0.5));
    return cosine * (WITHOUT_PROPORTIONS + (1 - WITHOUT_PROPORTIONS) * agreement);
  }

  /** How well the shared ingredients' grams agree, at the scale that suits them best. */
  public OptionalDouble proportions(int[] other) {
    share(other);
    return sharedProportions();
  }

  /** Of the ingredients' names, their words and their broader terms. */
  public OptionalDouble ingredients(int[] other) {
    return cosine(other, TermEntry.INGREDIENT, 0);
  }

  /** Of the titles' words, their dishes and the kinds of those. */
  public OptionalDouble dish(int[] other) {
    return cosine(other, TermEntry.TITLE, 0);
  }

  /** Of the steps' words that name no ingredient. */
  public OptionalDouble steps(int[] other) {
    return cosine(other, TermEntry.STEP, TermEntry.INGREDIENT);
  }

  private static boolean hasIngredients(int[] profile) {
    for (int entry : profile) {
      if ((TermEntry.places(entry) & TermEntry.INGREDIENT) != 0) {
        return true;
      }
    }
    return false;
  }

  /** The dot product. It leaves the entries that both profiles have. */
  private float share(int[] other) {
    if (theirs.length <= other.length) {
      theirs = new int[other.length + 1];
    }
    int likely = 0;
    for (int entry : other) {
      theirs[likely] = entry;
      // One if the bucket is in use, without a branch.
      likely += -buckets[TermEntry.term(entry) >> BUCKET_SHIFT] >>> 31;
    }
    float product = 0;
    sharedTerms = 0;
    for (int i = 0; i < likely; i++) {
      int entry = theirs[i];
      int at = indexOf(TermEntry.term(entry));
      if (at >= 0) {
        product += gains[at] * TermWeights.ofPlaces(entry);
        ours[sharedTerms] = profile[at];
        theirs[sharedTerms++] = entry;
      }
    }
    return product;
  }

  /** Follows {@link #share}. */
  private OptionalDouble sharedProportions() {
    return ratios.agreement(ours, theirs, sharedTerms);
  }

  private int indexOf(int term) {
    int at = buckets[term >> BUCKET_SHIFT] - 1;
    while (at >= 0 && TermEntry.term(profile[at]) != term) {
      at = at + 1 < profile.length && TermEntry.term(profile[at]) < term ? at + 1 : -1;
    }
    return at;
  }

  /** Of the terms in one place and not in another. Empty if either profile has none. */
  private OptionalDouble cosine(int[] other, int place, int unless) {
    double own = 0;
    for (int entry : profile) {
      own += squaredRarity(entry, place, unless);
    }
    double others = 0;
    double shared = 0;
    for (int entry : other) {
      double squared = squaredRarity(entry, place, unless);
      int at = squared == 0 ? -1 : indexOf(TermEntry.term(entry));
      others += squared;
      shared += at < 0 ? 0 : squaredRarity(profile[at], place, unless);
    }
    return own > 0 && others > 0
        ? OptionalDouble.of(shared / Math.sqrt(own * others))
        : OptionalDouble.empty();
  }

  private double squaredRarity(int entry, int place, int unless) {
    double rarity =
        (TermEntry.places(entry) & (place | unless)) == place ? weights.rarity(entry) : 0;
    return rarity * rarity;
  }
}
