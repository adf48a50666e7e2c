package org.ajimi.picking;

import org.ajimi.core.Problem;

/** How ingredients are picked. */
public sealed interface PickRule {
  PickRule DEFAULT = new Learnt(PickClassifier.KEEP_FROM, true);
  PickRule PUBLISHED = new Nearest(25);

  /**
   * Keeps a name this likely to belong with the others, by a model learnt from the corpus.
   *
   * @param keepsProposed whether it also keeps whatever the first proposal uses
   */
  record Learnt(double leastFit, boolean keepsProposed) implements PickRule {
    public Learnt(double leastFit) {
      this(leastFit, false);
    }

    public Learnt {
      if (!(leastFit >= 0 && leastFit <= 1)) {
        throw Problem.of("the least fit must be from 0 to 1.", "適合度の下限は 0〜1 にしてください。");
      }
    }
  }

  /** Anđelić's: keeps a name that any of the k nearest recipes lists. */
  record Nearest(int k) implements PickRule {
    public static final int MOST = 10_000;

    public Nearest {
      if (k < 1 || k > MOST) {
        throw Problem.of("K must be from 1 to %,d.", "K は 1〜%,d にしてください。", MOST);
      }
    }
  }
}
