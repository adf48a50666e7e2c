package org.ajimi.duplicates;

/**
 * A recipe and its most similar earlier recipe, by their numbers in the corpus.
 *
 * @param similarity Jaccard similarity of the steps' character 3-grams
 * @param orderKnown false where the times are equal or missing, so that either may be the copy
 */
public record Candidate(int recipe, int original, double similarity, boolean orderKnown) {}
