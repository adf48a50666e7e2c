package org.ajimi.duplicates;

import java.util.Optional;

/** The groups of Oguni et al. (2018), by an author's most posts within one window. */
public enum BurstGroup {
  A(10),
  B(20),
  C(30);

  private final int least;

  BurstGroup(int least) {
    this.least = least;
  }

  public static Optional<BurstGroup> of(int posts) {
    return posts < A.least
        ? Optional.empty()
        : Optional.of(posts < B.least ? A : posts < C.least ? B : C);
  }

  /** The fewest posts of the group, and also how many pairs the paper labels for each author. */
  public int least() {
    return least;
  }
}
