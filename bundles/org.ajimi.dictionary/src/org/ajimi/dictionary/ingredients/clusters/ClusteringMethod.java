package org.ajimi.dictionary.ingredients.clusters;

import static org.ajimi.core.Language.say;

import org.ajimi.core.KeyedEnum;

/** A way to cluster names. */
public enum ClusteringMethod implements KeyedEnum {
  /** Readings first; then similar names, guarded against opposites and chains. */
  GUARDED,
  /** Anđelić's: the connected components of the names that pass both thresholds. */
  PUBLISHED;

  public String label() {
    return this == GUARDED ? say("Readings and guards", "読みとガード") : say("As published", "論文どおり");
  }
}
