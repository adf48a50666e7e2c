package org.ajimi.duplicates.features;

/** A suspected copy and its original, by their numbers in the corpus. */
public record RecipePair(int recipe, int original) {}
