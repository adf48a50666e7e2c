package org.ajimi.dictionary.ingredients.clusters;

/** A reason to take two names, given by their numbers, for one ingredient. */
record Link(int a, int b, Evidence evidence) {
  int other(int name) {
    return name == a ? b : a;
  }
}
