package org.ajimi.detector.families;

import org.ajimi.core.KeyedEnum;
import org.ajimi.detector.labels.PairLabel;

/** Which copies go without anyone having accepted them. */
public enum DropLevel implements KeyedEnum {
  EXACT,
  /** The exact ones too. */
  PARTIAL;

  boolean covers(PairLabel label) {
    return this == PARTIAL ? label.isDuplicate() : label == PairLabel.EXACT;
  }
}
