package org.ajimi.duplicates.scan;

import java.util.Arrays;

/** Each recipe's most similar earlier recipe, if it has one. Recipes are storage positions. */
public final class Matches {
  /** The {@link #original} of a recipe that has none. */
  public static final int NONE = -1;

  private final int[] originals;
  private final int[] shared;
  private final int[] unions;

  Matches(int size) {
    originals = new int[size];
    shared = new int[size];
    unions = new int[size];
    Arrays.fill(originals, NONE);
    Arrays.fill(unions, 1);
  }

  /** The number of recipes, matched or not. */
  public int size() {
    return originals.length;
  }

  public boolean hasOriginal(int recipe) {
    return originals[recipe] != NONE;
  }

  public int original(int recipe) {
    return originals[recipe];
  }

  /** How many grams are in both the recipe and its original; 0 without one. */
  public int shared(int recipe) {
    return shared[recipe];
  }

  /** How many grams are in either the recipe or its original; 1 without one. */
  public int union(int recipe) {
    return unions[recipe];
  }

  public double similarity(int recipe) {
    return (double) shared[recipe] / unions[recipe];
  }

  void set(int recipe, int original, int sharedGrams, int union) {
    originals[recipe] = original;
    shared[recipe] = sharedGrams;
    unions[recipe] = union;
  }
}
